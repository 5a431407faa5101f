import ignore from 'ignore';
import { groupBy, unique } from '../../collections';
import { Failure } from '../../failure';
import { SETTINGS_FILE } from '../../settings';
import { setField } from '../../text/edit-yaml';
import type { NewFields } from '../../text/write-yaml';
import { detectSuites } from './detect';
import { pathFrom, pathIn, upwards } from './folders';
import { testingFile } from './testing-file';
import type { Detected, Sources } from './types';

const TESTING_FILE = 'TESTING.md';

export interface Draft {
  suites: (Detected & { file: string })[];
  /** Without `before`, the file is new. */
  edits: { path: string; before: string | undefined; after: string }[];
}

export interface Surroundings extends Sources {
  /** The folders whose TESTING.md is found without being listed, unless the workspace has its own. */
  repositories: string[];
  mayChange: (folder: string) => boolean;
}

/** The files that let a project with no suite run its tests. A folder's first suite gets a TESTING.md there. */
export function draftTesting(project: Surroundings): Draft {
  const texts = new Map<string, string>();
  const read = (path: string) => texts.get(path) ?? project.read(path);
  const append = (path: string, text: string) => {
    const before = read(path)?.replace(/[^\n]$/, '$&\n');
    texts.set(path, before ? `${before}\n${text}` : text);
  };

  const suites: Draft['suites'] = [];
  const listed: NewFields[] = [];
  const nameFor = namer();
  const folders = groupBy(detectSuites(project), ({ folder }) => folder);
  for (const [folder, found] of folders) {
    const [first, ...others] = found;
    const file = pathIn(folder, TESTING_FILE);
    const existing = read(file);
    if (existing !== undefined && folder === '.')
      throw new Failure(
        'already-exists',
        `${file} exists, but git ignores it.`,
        'Take it out of .gitignore.',
        { file },
      );
    if (existing?.startsWith('---')) {
      listed.push({ name: nameFor(folder), folder });
      suites.push(...found.slice(0, 1).map((suite) => ({ ...suite, file, needs: [] })));
      continue;
    }

    const hasOwnFile = first && existing === undefined && project.mayChange(folder);
    if (hasOwnFile) {
      texts.set(file, testingFile(first, others));
      suites.push({ ...first, file });
      const isImplied = folder === '.' || (folders.size === 1 && project.repositories.includes(folder));
      if (!isImplied) listed.push({ name: nameFor(folder), folder });
    }
    for (const suite of hasOwnFile ? others : found) {
      listed.push({
        name: nameFor(folder, suite.runner),
        folder,
        ...suite.plan,
        tidy: !project.mayChange(folder) || undefined,
      });
      suites.push({ ...suite, file: SETTINGS_FILE });
    }

    if (!project.mayChange(folder)) continue;
    for (const { config } of found) if (config) append(pathIn(folder, config.path), config.text);
    const lines = toIgnore(folder, unique(found.flatMap(({ writes }) => writes)), read);
    if (lines.length > 0)
      append(pathIn(folder, '.gitignore'), `# Written by test runs\n${lines.join('\n')}\n`);
  }
  if (listed.length > 0)
    texts.set(SETTINGS_FILE, setField(read(SETTINGS_FILE) ?? '', ['suites'], listed, SETTINGS_FILE));

  return {
    suites,
    edits: Array.from(texts, ([path, after]) => ({ path, before: project.read(path), after })),
  };
}

/** Gives names such as `web` and `web-playwright`, each once. `main` is the workspace's own TESTING.md. */
function namer() {
  const taken = new Set(['main']);
  return (folder: string, runner = '') => {
    const parts = [
      folder.replace(/^(?:\.\.\/)+|^\.$/, ''),
      runner.toLowerCase().replace('.', 'dot').replace(':', '-'),
    ];
    const wanted = parts.filter(Boolean).join('-');
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
    taken.add(name);
    return name;
  };
}

/** Those of the lines that git does not follow yet. An exception, with `!`, goes with the line before it. */
function toIgnore(folder: string, lines: string[], read: Sources['read']): string[] {
  const isIgnored = (line: string) =>
    upwards(folder).some((at) =>
      ignore()
        .add(read(pathIn(at, '.gitignore')) ?? '')
        .ignores(pathFrom(at, pathIn(folder, line.replace(/^node_modules$/, '$&/')))),
    );
  return lines.filter((line, at) => !isIgnored(line.startsWith('!') ? (lines[at - 1] ?? '') : line));
}
