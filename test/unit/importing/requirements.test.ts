import { describe, expect, it } from 'vitest';
import { EXPORT_FORMATS } from '../../../src/main/core/exchange/model';
import { DUE, LIBRARY, LIBRARY_TABLE } from '../../support/library';
import { openProject } from '../../support/project';
import { openLibrary } from './support';

const FILE = 'imported/library.yaml';

async function openTable(table = LIBRARY_TABLE, files = {}) {
  const project = await openLibrary(files);
  return { ...project, report: await project.bringIn('Library.csv', table) };
}

const exported = async ({ ask }, format) =>
  Buffer.from((await ask('export.render', { format })).base64, 'base64');

describe('imported requirements', () => {
  it('keep their ids, raise no finding, and take no status for a result', async () => {
    const { report, rules, states } = await openTable();
    expect(report).toMatchObject({ file: FILE, summary: '3 requirements and 2 links' });
    expect(await rules()).toEqual([]);
    expect(await states()).toEqual({ 'LIB-1': 'untested', 'LIB-2': 'untested', 'LIB-3': 'untested' });
  });

  it('meet a parent only when all that derives from it is met, and go stale with its words', async () => {
    const citing = {
      'test/loans.test.js': LIBRARY['test/loans.test.js'].replace('makes a', 'LIB-2 makes a'),
    };
    const { commitAndRun, states, ask, link, bringIn } = await openTable(LIBRARY_TABLE, citing);
    const parent = async () => (await ask('acceptance.get')).documents[0].clauses[0];
    await commitAndRun();
    expect(await states()).toEqual({ 'LIB-1': 'untested', 'LIB-2': 'passed', 'LIB-3': 'untested' });
    expect(await parent()).toMatchObject({ outcome: 'untested', gaps: ['derived'] });

    await link('LIB-3', 'five books');
    await commitAndRun();
    expect([(await parent()).outcome, (await ask('acceptance.get')).verdict]).toEqual(['passed', 'pass']);
    await bringIn('v2.csv', LIBRARY_TABLE.replace('borrow books', 'borrow books and films'));
    expect(new Set(Object.values(await states()))).toEqual(new Set(['stale']));
  });

  it('take tests from a column, by location or by the id of a test case that a test cites', async () => {
    const table = `ID,Text,Tests\nLIB-1,A loan is due.,${DUE}\nLIB-2,A fine is capped.,QA-7\nLIB-3,A card lasts.,test/card.test.js::lasts\n`;
    const { commitAndRun, states } = await openTable(table, {
      'test/loans.test.js': LIBRARY['test/loans.test.js'].replace('caps', 'QA-7 caps'),
    });
    await commitAndRun();
    expect(await states()).toEqual({
      'LIB-1': 'passed',
      'LIB-2': 'passed',
      'LIB-3': 'missing',
      'QA-7': 'passed',
    });
  });

  it('can be marked as having nothing to test, which leaves them out of the count', async () => {
    const { mark, link, commitAndRun, ask } = await openTable();
    await mark('LIB-3');
    await link('LIB-2', DUE);
    await commitAndRun();
    expect((await ask('criteria.get')).tally).toBe('2 of 2 criteria met');
    expect(await ask('acceptance.get')).toMatchObject({ verdict: 'pass', tally: { passed: 2, exempt: 1 } });
  });

  it('are not held to RENAR’s rules for their types, and stay open while they say TBD', async () => {
    const { rules, link, commitAndRun, states } = await openTable(
      'ID,Type,Text,Parent\nBR-1,BR,Books are lent.,\nSR-1,SR,A loan lasts TBD days.,BR-1\n',
    );
    await link('SR-1', DUE);
    await commitAndRun();
    expect([await rules(), (await states())['SR-1']]).toEqual([[], 'unconfirmed']);
  });

  it('show their text as text', async () => {
    const { rows, ask } = await openTable('ID,Text\nLIB-1,"# <b>2*3*4</b> [a](b)"\n');
    expect((await rows())['LIB-1'].title).toBe('# <b>2*3*4</b> [a](b)');
    const { base64 } = await ask('report.render', { kind: 'acceptance', format: 'html' });
    expect(Buffer.from(base64, 'base64').toString()).toContain('# &lt;b&gt;2*3*4&lt;/b&gt; [a](b)');
  });

  it.each([
    [/^[^]*$/, '', /it is empty/, ''],
    ['version: 1', 'version: 2', /newer Tracebench/, 'version: 2'],
    ['- id: LIB-2', '- name: LIB-2', /"id" is missing or wrong/, 'name: LIB-2'],
  ])('say which line of their file is damaged: %s → %s', async (from, to, message, line) => {
    const { edit, ask } = await openTable();
    edit(FILE, from, to);
    const [finding] = (await ask('findings.get')).findings;
    expect(finding.message).toMatch(message);
    expect((await ask('file.read', { file: FILE })).text.split('\n')[finding.line - 1]).toContain(line);
  });
});

describe('a newer version', () => {
  it('shows its changes, doubles nothing, and keeps what was linked here', async () => {
    const { link, edit, bringIn, each, ask } = await openTable();
    await link('LIB-2', DUE);
    await link('LIB-3', 'five books');
    edit(FILE, '- id: LIB-2\n', '- id: LIB-2\n    local-links: [{ type: depends on, to: LIB-1 }]\n');
    const newer = LIBRARY_TABLE.replace(/LIB-3.*/, 'LIB-4;Fines;A late book costs a fine.;;Draft').replace(
      'books.;;Verified',
      'books.;;Draft',
    );
    const { changes, file } = await bringIn('Library (2).csv', newer);
    expect(file).toBe(FILE);
    expect(changes).toMatchObject([
      { fate: 'added', id: 'LIB-4' },
      { fate: 'removed', id: 'LIB-3' },
      { fate: 'changed', id: 'LIB-1', after: '"Status": Draft' },
    ]);
    expect(await each(({ progress }) => progress)).toEqual({
      'LIB-1': 'linked',
      'LIB-2': 'linked',
      'LIB-4': 'open',
    });
    expect((await ask('graph.get')).links).toContainEqual(
      expect.objectContaining({ from: 'library#LIB-2', kind: 'depends-on' }),
    );

    await bringIn('Library.csv', LIBRARY_TABLE);
    expect((await each(({ progress }) => progress))['LIB-3']).toBe('linked');
  });

  it('is not taken for another document that only uses the same ids', async () => {
    const { preview } = await openTable();
    const other = 'ID,Text\nLIB-1,The roof holds.\nLIB-2,The door shuts.\n';
    expect(await preview('Library.csv', other)).toMatchObject({
      updates: false,
      file: 'imported/library-2.yaml',
    });
  });
});

describe('export, then import', () => {
  const traceOf = async ({ ask }) => {
    const { nodes, links } = await ask('graph.get');
    const ids = new Map(nodes.filter(({ kind }) => kind !== 'document').map(({ key, id }) => [key, id]));
    const texts = [];
    for (const { key, id, title } of nodes)
      if (ids.has(key))
        texts.push([id, title, id === 'TZ-2026-001' ? '' : (await ask('node.get', { key })).body]);
    return {
      texts: texts.sort(),
      links: links
        .flatMap(({ from, kind, to }) => (ids.has(to) ? `${ids.get(from)} ${kind} ${ids.get(to)}` : []))
        .sort(),
    };
  };

  it.each(EXPORT_FORMATS)(
    'keeps the ids, text and links of a RENAR project, and none of its results: %s',
    async (format) => {
      const source = await openProject();
      await source.run();
      const target = await openLibrary();
      const { leftOut } = await target.bringIn(`hire.${format}`, await exported(source, format));
      const trace = await traceOf(source);
      expect(trace.links).toContain('TC-01 verifies SR-01');
      expect(await traceOf(target)).toEqual(trace);
      expect(leftOut.join()).toContain('a result is never imported');
      expect(Object.values(await target.states())).toEqual(['not-run', 'not-run']);
    },
  );

  it('keeps who mapped a test, and changes nothing in the project that it came from', async () => {
    const source = await openTable();
    await source.link('LIB-2', DUE);
    const sheet = await exported(source, 'xlsx');
    expect(await source.bringIn('edited.xlsx', sheet)).toMatchObject({ file: FILE, changes: [] });
    expect((await source.rows())['LIB-2'].checks).toHaveLength(1);

    const target = await openLibrary();
    await target.bringIn('handed.xlsx', sheet);
    expect((await target.rows())['LIB-2'].checks).toMatchObject([{ location: DUE, mappedBy: 'Consultant' }]);
  });

  it('may not replace a file of the project', async () => {
    const { ask, folder } = await openTable();
    await expect(
      ask('export.render', { format: 'json', file: `${folder}/.tracebench/x.json` }),
    ).rejects.toThrow('a part of the project');
  });
});
