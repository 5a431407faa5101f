/** The files that are not artifacts: settings, reports and tables. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readCollection } from '../../../src/main/adapters/exchange/read-collection';
import { writeCollection } from '../../../src/main/adapters/exchange/write-collection';
import { streamText } from '../../../src/main/adapters/runner/fresh-files';
import { readSettings } from '../../../src/main/core/settings';
import { readTestingPlan } from '../../../src/main/core/testing/plan';
import { readReport } from '../../../src/main/core/testing/report-reader';
import { inFolder } from '../../../src/main/core/testing/suites';
import { decodeText } from '../../../src/main/core/text/decode';
import { LYCEUM } from '../../support/methods';
import { code, openProject, requirements } from '../../support/project';
import { conflicted, ENCODINGS, formsOf, SPELLINGS } from '../../support/saved-forms';
import { scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';

const asSource = (read) => (path, bytes) => read({ path, text: decodeText(bytes) });
const asReport = (path, bytes) =>
  readReport(path, streamText(join(writeFiles(scratchFolder(), { [path]: bytes }), path)));

const READERS = {
  'tracebench.yaml': asSource(readSettings),
  'TESTING.md': asSource(readTestingPlan),
  'junit.xml': asReport,
  'jest.json': asReport,
  'fares.csv': readCollection,
  'fares.reqif': readCollection,
  'fares.json': readCollection,
};

async function filesAbout(word: string) {
  const table = `ID,Title,Text,Parent\nREQ-1,${word},Short rides are free.,\nREQ-2,Long rides,They cost 2.,REQ-1\n`;
  const collection = await readCollection('fares.csv', Buffer.from(table));
  const exported = async (format) => decodeText(await writeCollection(format, collection, new Date(0)));
  const result = { title: `${word} is free`, ancestorTitles: ['fares'], status: 'passed' };
  return {
    'tracebench.yaml': `version: "1"
runners:
  - ${word}
spot-check:
  size: 7
  interval: 7 days
red-history: { accept-replay: true }
requirements:
  - files: [${word}/*.md]
    ids: [REQ-#, NFR-#]
suites:
  - name: web
    folder: web
    suite: npm test
    reports: [junit.xml]
`,
    'TESTING.md': `---
suite: npm test
single: |
  npm test -- --name {name}
subsets:
  quick: npm test -- ${word}
reports: [out/*.xml]
test_files:
  - test/**
timeout: 5m
---

# How we test
`,
    'junit.xml': `<testsuites>\n<testsuite name="fares">\n<testcase name="${word} is free"/>\n</testsuite>\n</testsuites>\n`,
    'jest.json': `${JSON.stringify({ testResults: [{ name: 'a.test.js', status: 'passed', assertionResults: [result] }] }, null, 1)}\n`,
    'fares.csv': table,
    'fares.reqif': await exported('reqif'),
    'fares.json': await exported('json'),
  };
}

const CLEAN = { Поездка: await filesAbout('Поездка'), Café: await filesAbout('Café') };

describe.each(Object.entries(READERS))('%s', (path, reader) => {
  const read = async (content) =>
    JSON.stringify(await reader(path, Buffer.from(content)), (key, value) =>
      /^line$/.test(key) ? undefined : value,
    );

  describe.each(Object.entries(CLEAN))('about %s', (word, { [path]: text }) => {
    it.each(formsOf({ [path]: text }, { ...ENCODINGS, ...SPELLINGS }))(
      'reads the same with %s',
      async (_, saved) => {
        const clean = await read(text);
        expect(clean).toContain(word);
        expect(await read(saved[path])).toBe(clean);
      },
    );
  });

  it.each([0, 1, 2])('names a conflict over line %i', async (from) => {
    await expect(read(conflicted(CLEAN.Café[path], from))).rejects.toMatchObject({
      message: expect.stringContaining('merge conflict'),
      data: { line: from + 1, next: expect.stringContaining('Finish the merge') },
    });
  });
});

it('takes a marker for text where a test printed it or a cell holds it', async () => {
  const printed = conflicted('a\nb', 1);
  const xml = `<testsuite><testcase name="merges"><system-out><![CDATA[${printed}]]></system-out></testcase></testsuite>`;
  expect(await asReport('junit.xml', xml)).toHaveLength(1);
  const { items } = await readCollection('a.csv', Buffer.from(`ID,Text\nREQ-1,"${printed}"\n`));
  expect(items).toMatchObject([{ text: printed }]);
});

it('names a conflict in a record', async () => {
  const file = '.tracebench/waivers/20260301T090000Z-0a1b2c3d.json';
  const { call } = await openProject(
    writeFiles(scratchFolder(), { [file]: conflicted('{\n"version": 1\n}', 1) }),
  );
  expect((await call('findings.get')).findings).toMatchObject([
    { rule: 'unreadable-file', file, line: 2, message: expect.stringContaining('merge conflict') },
  ]);
});

it("refuses Lyceum's settings when they are not YAML", async () => {
  const file = 'lyceum/config.yaml';
  const { call } = await openProject(writeFiles(scratchFolder(), { ...LYCEUM, [file]: 'a: 1\n\tb: 2\n' }));
  expect((await call('findings.get')).findings).toMatchObject([{ rule: 'unreadable-file', file, line: 2 }]);
});

it('records a run in a test case with a look-alike id, no-break spaces and a date in words', async () => {
  const files = { ...requirements({ 'updated-at': '3 March 2026' }), ...code() };
  const file = Object.keys(files).find((path) => path.includes('TC-01'));
  const saved = SPELLINGS['no-break spaces in fields'](files[file].replace('TC-01', 'ТС–01'), file);
  const { folder, run, evidence } = await openProject(scratchRepository({ ...files, [file]: saved }));
  await run({ commit: true });
  expect(await evidence()).toMatchObject({ result: 'pass' });
  expect(readFileSync(join(folder, file), 'utf8').replace(/^last-run:\n(?: .*\n)+/m, '<run>')).toBe(
    saved.replace('\n---\n', '\n<run>---\n'),
  );
});

it('matches a folder with brackets in its name, however its letters are composed', () => {
  const matches = inFolder('.', ['Мой (v2)/*.md', '@(a|b)/*.md', '!Мой (v2)/old.md']);
  const paths = ['Мой (v2)/a.md'.normalize('NFD'), 'b/a.md', 'Мой (v2)/old.md'];
  expect(paths.map((path) => matches(path))).toEqual([true, true, false]);
});
