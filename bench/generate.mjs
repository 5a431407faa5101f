/** Writes a generated project as a git repository with a history. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { projectOf, seeded } from './project.mjs';

const FIRST_DAY = Date.UTC(2026, 2, 2) / 1000;
const PEOPLE = ['Architect', 'Engineer', 'Tester'];

export const git = (folder, ...args) => execFileSync('git', args, { cwd: folder, encoding: 'utf8' });

/** After the first, each commit edits two artifacts and a file of code. */
export function generate(folder, { size, commits, seed }) {
  const { files, tests, prose } = projectOf(size, seed);
  const random = seeded(seed + 1);
  const artifacts = [...files.keys()].filter((path) => /\/(?:sr|tests)\//.test(path));
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commit = (at, paths) => {
    const who = PEOPLE[at % PEOPLE.length];
    const head = `commit refs/heads/main\ncommitter ${who} <${who.toLowerCase()}@example.test> ${FIRST_DAY + at * 3600} +0000\n`;
    const changes = paths.map((path) => Buffer.from(`M 100644 inline ${path}\n${data(files.get(path))}`));
    return [
      Buffer.from(head + data(at === 0 ? 'Describe the depot' : `Refine the depot, step ${at}`)),
      ...changes,
    ];
  };

  const stream = commit(0, [...files.keys()]);
  for (let at = 1; at < commits; at++) {
    const edited = [0, 1].map(() => artifacts[random(artifacts.length)]);
    for (const path of edited) files.set(path, files.get(path).replace('## Context\n\n', `$&${prose(1)} `));
    const code = `src/module-${random(100)}.mjs`;
    files.set(code, `${files.get(code) ?? ''}export const step${at} = ${at};\n`);
    stream.push(...commit(at, [...edited, code]));
  }

  mkdirSync(folder, { recursive: true });
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'config', 'user.name', 'Architect');
  git(folder, 'config', 'user.email', 'architect@example.test');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, input: Buffer.concat(stream) });
  git(folder, 'reset', '--quiet', '--hard');
  return { tests, artifacts };
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [folder, size = 20_000, commits = 2000] = process.argv.slice(2);
  if (!folder || existsSync(folder)) {
    console.error('Usage: node bench/generate.mjs NEW_FOLDER [ARTIFACTS] [COMMITS]');
    process.exit(2);
  }
  generate(folder, { size: Number(size), commits: Number(commits), seed: 1 });
}
