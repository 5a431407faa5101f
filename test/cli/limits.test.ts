/** Each limit of docs/limits.md, met by the built command with little memory. Read whole, most of these would kill it. */
import { mkdirSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { code, requirements, testing } from '../support/project';
import { artifact, type Files } from '../support/renar';
import { commitAll, scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { p, wordFile, zipOf } from '../support/word';
import { commandLine } from './support';

const MIB = 1024 * 1024;
const PATIENCE_MS = 50_000;

function capped(folder: string, { heap = 192, ...env } = {}) {
  const { start } = commandLine(folder, { NODE_OPTIONS: `--max-old-space-size=${heap}`, ...env });
  return async (...args: string[]) => {
    const command = start(...args, '--json');
    const timer = setTimeout(() => void command.stop('SIGKILL'), PATIENCE_MS);
    const { code, stdout, stderr } = await command.finished;
    clearTimeout(timer);
    if (!stdout) throw new Error(`The command died: ${stderr.slice(0, 800)}`);
    return { code, ...JSON.parse(stdout) };
  };
}

function expectRefusal({ code, error }, why: RegExp) {
  expect([code, `${error?.message} ${error?.next}`]).toEqual([2, expect.stringMatching(why)]);
}

const project = (files = {}) => scratchRepository({ ...requirements(), ...code(), ...files });
const ofRule = ({ findings }, id: string) => findings.filter(({ rule }) => rule === id);
const repeated = (times: number, part: (at: number) => string) =>
  Array.from({ length: times }, (_, at) => part(at)).join('');

/** Only the stated sizes are large: what is past a limit must not be unpacked to find that out. */
function stating(size: number, zip: Buffer) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(size, at + 24);
  return zip;
}

describe('an artifact past a limit', () => {
  const fields = (yaml: string) => `---\nid: SR-02\n${yaml}\n---\n`;
  const aliases = repeated(30, (at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]\n`);
  const merges = repeated(5000, (at) => `a${at + 1}: &a${at + 1} {<<: *a${at}, k${at}: v}\n`);

  it.each<[string, () => string, RegExp]>([
    ['size', () => fields('') + 'a'.repeat(16 * MIB), /over 16 MB\. Split/],
    ['lines', () => fields('') + '\n'.repeat(15_000_000), /over 1,000,000 lines\. Split/],
    ['YAML depth', () => fields(`a: ${'['.repeat(50_000)}`), /nests over 100 levels deep\. Flatten/],
    ['YAML aliases', () => fields(`a0: &a0 text\n${aliases}`), /aliases expand too far.*Write out/],
    ['YAML merges', () => fields(`a0: &a0 {k: v}\n${merges}`), /aliases expand too far.*Write out/],
  ])('on %s is a finding that fails the check', async (_, text, why) => {
    const answer = await capped(writeFiles(project(), { 'sr/SR-02.md': text() }))('check');
    const [{ file, message, fix }] = ofRule(answer, 'unreadable-file');
    expect([answer.code, file]).toEqual([1, 'sr/SR-02.md']);
    expect(`${message} ${fix}`).toMatch(why);
  });

  it('is a finding in a commit too', async () => {
    const folder = project({ 'sr/SR-02.md': fields('') + '\n'.repeat(15_000_000) });
    commitAll(writeFiles(folder, { 'sr/SR-02.md': fields('') }));
    expect(ofRule(await capped(folder)('check', '--rev', 'HEAD~1'), 'unreadable-file')).toMatchObject([
      { file: 'sr/SR-02.md', message: 'sr/SR-02.md has over 1,000,000 lines.' },
    ]);
  });
});

it('refuses a project of too many artifacts, whether in many files or in one', async () => {
  const check = (files: Files) =>
    capped(writeFiles(scratchFolder(), files), { TRACEBENCH_MAX_ARTIFACTS: '2' })('check');
  const two = { ...artifact('SR-01'), ...artifact('SR-02') };
  expect(await check(two)).not.toHaveProperty('error');
  expectRefusal(
    await check({ ...two, ...artifact('SR-03') }),
    /has 3 files .* limit is 2\. Open one project/,
  );
  const items = repeated(3, (at) => `  - { id: H-${at}, text: It is free. }\n`);
  const imported = `format: tracebench/requirements\nversion: 1\ntitle: Hire\nitems:\n${items}`;
  expectRefusal(await check({ 'imported/hire.yaml': imported }), /has \d artifacts, and the limit is 2/);
});

describe('a file that is handed over', () => {
  const suite = (content: string) => `<testsuites>${content}</testsuites>`;
  const entities = repeated(20, (at) => `<!ENTITY a${at + 1} "${`&a${at};`.repeat(10)}">`);
  const doctype = `<!DOCTYPE a [<!ENTITY a0 "text">${entities}]>`;
  const nested = (open: string, close: string) => open.repeat(30_000) + close.repeat(30_000);
  const tenFiles = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`${at}.json`, '{}']));

  it.each<[string, string, () => string | Buffer, RegExp]>([
    ['import', 'entities.reqif', () => `${doctype}<REQ-IF>&a20;</REQ-IF>`, /undefined entity/],
    ['import', 'deep.reqif', () => nested('<REQ-IF>', '</REQ-IF>'), /nests over 500/],
    ['import', 'wide.reqif', () => `<REQ-IF>${'<a/>'.repeat(4e6)}</REQ-IF>`, /4,000,000 elements\. Split/],
    ['import', 'wide.csv', () => `ID,Text\n${','.repeat(30e6)}`, /10,000,000 cells\. Split/],
    ['import', 'long.csv', () => `ID,Text\n${'a\n'.repeat(5e6)}`, /2,000,000 lines\. Split/],
    ['import', 'bomb.docx', () => stating(129 * MIB, wordFile([p('1. Fares')])), /over 128 MiB\. Split/],
    ['import', 'stray.docx', () => zipOf({ '/a.xml': '' }), /leads out of it: "\/a.xml"\. Do not unpack/],
    ['ingest', 'entities.xml', () => doctype + suite('&a20;'), /has a DOCTYPE/],
    ['ingest', 'deep.xml', () => suite(nested('<testsuite><testcase/>', '</testsuite>')), /nests over 100/],
    ['ingest', 'wide.xml', () => suite(`<testcase>${'<a/>'.repeat(4e6)}</testcase>`), /100,000 elements/],
    ['ingest', 'deep.json', () => `{"suites":[${nested('{"suites":[', ']}')}]}`, /nest over 100/],
    ['ingest', 'bomb.zip', () => stating(257 * MIB, zipOf({ 'a.xml': suite('') })), /over 256 MiB/],
    ['ingest', 'stray.zip', () => zipOf({ '../a.xml': suite('') }), /leads out of it: "\.\.\/a.xml"/],
    ['verify', 'bomb.zip', () => stating(250 * MIB, zipOf(tenFiles)), /over 2 GiB\. Ask/],
  ])('to %s, %s, is refused by name', async (command, name, content, why) => {
    const folder = project();
    const given = writeFiles(scratchFolder(), { [name]: content() });
    const answer = await capped(folder)(command, join(given, name));
    expectRefusal(answer, why);
    expect(JSON.stringify(answer.error)).toContain(name);
    expect(readdirSync(folder)).not.toContain('.tracebench');
  });

  it('to ingest is refused past a million cases', async () => {
    const folder = writeFiles(project(), { 'many.xml': suite('<testcase/>'.repeat(5e6)) });
    expectRefusal(await capped(folder, { heap: 512 })('ingest', 'many.xml'), /over 1,000,000 cases/);
  });

  it.each([
    ['import', 'vast.csv', /vast\.csv is larger than 256 MiB\. Export it in parts/],
    ['verify', 'vast.zip', /vast\.zip is over 380 MiB/],
  ])('to %s is refused by its size', async (command, name, why) => {
    const folder = writeFiles(project(), { [name]: '' });
    truncateSync(join(folder, name), 400 * MIB);
    expectRefusal(await capped(folder)(command, name), why);
  });
});

it('keeps 16 MiB of a suite’s output, however much it prints', async () => {
  const flood = `const line = 'a'.repeat(1023) + '\\n';
for (let mib = 0; mib < 256; mib++) await new Promise((done) => process.stdout.write(line.repeat(1024), done));`;
  const folder = project({ ...testing('node flood.mjs'), 'flood.mjs': flood });
  const tracebench = capped(folder);
  await tracebench('approve', 'testing');
  const { run } = await tracebench('run');
  const { size } = statSync(join(folder, `.tracebench/logs/${run.id}.log`));
  expect(Math.floor(size / MIB)).toBe(16);
});

describe('a runaway query', () => {
  const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

  it.each([
    [[`${ENDLESS} SELECT count(*) FROM n`, '--timeout', '1'], /ended after 1 s\. Narrow it/],
    [['SELECT length(randomblob(300000000))'], /out of memory/],
  ])('is ended: %s', async (args, why) => {
    expectRefusal(await capped(project())('query', ...args), why);
  });

  it('is cut off after 100,000 rows', async () => {
    const { rows, truncated } = await capped(project())('query', `${ENDLESS} SELECT i FROM n`);
    expect([rows.length, truncated]).toEqual([100_000, true]);
  });
});

describe('what leads out of the workspace', () => {
  function beside(files: (outside: string) => Files = () => ({})) {
    const parent = scratchFolder();
    const outside = writeFiles(join(parent, 'outside'), { ...artifact('BR-09'), ...code(), 'a.png': '' });
    const folder = scratchRepository(
      { ...requirements(), ...code(), ...files(outside) },
      join(parent, 'hire'),
    );
    const waysOut = async () => ofRule(await capped(folder)('check'), 'outside-workspace');
    return { folder, outside, waysOut };
  }
  const testCase = (id: string, location: string, more = {}) =>
    artifact(id, { verifies: ['SR-01'], automation: { location }, ...more });

  it('is a finding when an artifact names it, once for each place', async () => {
    const { waysOut } = beside((outside) => ({
      ...testCase('TC-02', '../outside/hire.test.mjs::fare'),
      ...testCase('TC-03', '..\\outside\\hire.test.mjs::free'),
      ...testCase('TC-04', `${outside}/hire.test.mjs::fare`),
      ...testCase('TC-05', 'hire.test.mjs::fare', { baseline: { artifact: '../../outside/a.png' } }),
      ...testCase('TC-06', 'tests/../absent.test.mjs::fare', { baseline: { artifact: '../absent.png' } }),
    }));
    expect(await waysOut()).toMatchObject([
      { artifact: 'TC-02', line: 8, message: expect.stringMatching(/outside\/hire\.test\.mjs.*TC-03\.$/) },
      { artifact: 'TC-04' },
      { artifact: 'TC-05', message: expect.stringContaining('a.png') },
    ]);
  });

  it('is unreadable when a linked folder stands among the requirements', async () => {
    const { folder, outside } = beside();
    symlinkSync(outside, join(folder, 'sr/more'));
    expect(ofRule(await capped(folder)('check'), 'unreadable-file')).toMatchObject([{ file: 'sr/more' }]);
  });

  it('is a finding when a link does, and is not read', async () => {
    const { folder, outside, waysOut } = beside();
    mkdirSync(join(folder, 'inside'));
    symlinkSync(join(outside, 'br'), join(folder, 'common'), 'junction');
    symlinkSync(join(outside, 'hire.test.mjs'), join(folder, 'other.test.mjs'));
    symlinkSync(outside, join(folder, 'node_modules'), 'junction');
    symlinkSync(join(folder, 'inside'), join(folder, 'shortcut'), 'junction');
    symlinkSync('loop', join(folder, 'loop'));
    expect((await waysOut()).map(({ file }) => file)).toEqual(['common', 'other.test.mjs']);
    expect((await capped(folder)('query', "SELECT key FROM nodes WHERE key LIKE '%R-0_'")).rows).toEqual([
      ['SR-01'],
    ]);
  });
});
