import { describe, expect, it } from 'vitest';
import { openProject } from '../../support/project';
import { conflicted, ENCODINGS, formsOf, MISSPELT_IDS, SPELLINGS } from '../../support/saved-forms';
import { scratchFolder, writeFiles } from '../../support/scratch';
import { PROJECTS } from './projects';

/** A form may move a line, or change the case and the spaces of a title, and nothing else. */
const plain = (value) => JSON.stringify(value).replace(/\s+/g, ' ').toLowerCase();

async function readingOf(files) {
  const { call } = await openProject(writeFiles(scratchFolder(), files));
  const { nodes, links } = await call('graph.get');
  const { findings } = await call('findings.get');
  return {
    nodes: nodes.map(({ key, id, ...rest }) => `${key} ${id} ${plain({ ...rest, line: undefined })}`),
    links: links.map(({ from, kind, to, resolved }) => `${from} ${kind} ${to} ${resolved}`),
    findings: findings
      .map(({ rule, severity, artifact, file }) => `${severity} ${rule} ${artifact} ${file}`)
      .sort(),
  };
}

describe.each(Object.entries(PROJECTS))('%s', (_, files) => {
  let known;
  const clean = async () => (known ??= await readingOf(files));

  it('is read whole when it is clean', async () => {
    const { nodes, links, findings } = await clean();
    expect(nodes.length).toBeGreaterThan(2);
    expect([...links, ...findings].filter((one) => / false$|unreadable|look-alike/.test(one))).toEqual([]);
  });

  it.each(formsOf(files, { ...ENCODINGS, ...SPELLINGS }))('reads the same with %s', async (_, changed) => {
    expect(await readingOf(changed)).toEqual(await clean());
  });

  it.each(formsOf(files, MISSPELT_IDS))('reads the same, and warns, with %s in ids', async (_, changed) => {
    const { findings, nodes, links } = await readingOf(changed);
    const isWarning = (finding) => finding.startsWith('warning look-alike-id');
    const expected = await clean();
    // The name of a test is what its runner reports, so it stays as written.
    const shape = (list) =>
      list.map((one) => one.replace(/\S*test\.mjs::.*?(?= verifies |$)|"title":"[^"]*"/g, '')).sort();
    expect(shape(nodes)).toEqual(shape(expected.nodes));
    expect(shape(links)).toEqual(shape(expected.links));
    expect(findings.filter((finding) => !isWarning(finding))).toEqual(expected.findings);
    expect(findings.filter(isWarning)).not.toEqual([]);
  });

  it('reads the same in a folder with spaces and other scripts', async () => {
    async function readingIn(folder: string) {
      const moved = Object.entries(files).map(([path, text]) =>
        path === 'tracebench.yaml'
          ? [path, text.replace('docs/*.md', `${folder}/docs/*.md`)]
          : [`${folder}/${path}`, text],
      );
      const { nodes, links, findings } = await readingOf(Object.fromEntries(moved));
      const bare = (text) => text.replaceAll(folder, '').replaceAll(folder.toLowerCase(), '');
      return [nodes, links, findings].map((list) => list.map(bare).sort());
    }
    const plainly = await readingIn('elsewhere');
    expect(plainly[0]).toHaveLength((await clean()).nodes.length);
    expect(await readingIn('Мой проект 計画 (é)')).toEqual(plainly);
  });

  // The first of each kind stands for the rest.
  const read = Object.keys(files).filter(
    (path) => /\.(?:md|yaml|jsonl)$/.test(path) && !/-0*[2-9]\.md$/.test(path),
  );
  it.each(['its first line', 'its last line', 'all of it'])(
    'names a conflict over %s in any file',
    async (where) => {
      const { ask, write } = await openProject(writeFiles(scratchFolder(), files));
      const missed = [];
      for (const path of read) {
        const last = files[path].trimEnd().split('\n').length - 1;
        const [from, to] = {
          'its first line': [0, 1],
          'its last line': [last, last + 1],
          'all of it': [0, last + 1],
        }[where];
        write({ ...files, [path]: conflicted(files[path], from, to) });
        const told =
          path === 'TESTING.md'
            ? [(await ask('testing.get')).problem]
            : (await ask('findings.get')).findings.filter(
                ({ rule, file }) => rule === 'unreadable-file' && file === path,
              );
        const said = told
          .map(({ line, message, fix, next }) => `${line} ${message} ${fix ?? next}`)
          .join('\n');
        if (!new RegExp(`^${from + 1} .*merge conflict. Finish the merge.*$`).test(said))
          missed.push(`${path}: ${said}`);
      }
      expect(missed).toEqual([]);
    },
  );
});
