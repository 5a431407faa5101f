import { describe, expect, it } from 'vitest';
import { readFormats } from '../../../src/main/core/read-formats';
import { isoDate, readingsOf } from '../../../src/main/core/text/date';
import { decodeText } from '../../../src/main/core/text/decode';
import { setField } from '../../../src/main/core/text/edit-yaml';
import { among, respell, shaped } from '../../../src/main/core/text/look-alike';
import { withPlainSpaces } from '../../../src/main/core/text/spaces';
import { parseYaml } from '../../../src/main/core/text/yaml';
import { artifact, tz } from '../../support/renar';

const pasted = (text: string) => text.replaceAll('~', '\u00a0');
const graphOf = (files) => readFormats(Object.entries(files).map(([path, text]) => ({ path, text }))).graph;

it('reads UTF-8 whose only other character is the replacement one', () => {
  expect(decodeText(Buffer.from('lost: \uFFFD'))).toBe('lost: \uFFFD');
});

describe('a date', () => {
  it.each([
    ['5.4.2026', '2026-04-05'],
    ['25/04/2026', '2026-04-25'],
    ['4/25/2026 9:30', '2026-04-25T09:30'],
    ['04/04/2026', '2026-04-04'],
    ['3rd Sept. 2026', '2026-09-03'],
    ['05-Apr-2026', '2026-04-05'],
    ['«9» мая 2026 года', '2026-05-09'],
    ['2026-04-05T09:00:00+03:00', '2026-04-05T09:00:00+03:00'],
    ['05/04/2026', undefined],
    ['31.04.2026', undefined],
    ['5 apples 2026', undefined],
    ['05.04.26', undefined],
  ])('%s is %s', (written, iso) => expect(isoDate(written)).toBe(iso));

  it('that could be two days is told with both, and dates no result', () => {
    expect(readingsOf('5/4/2026')).toEqual(['2026-04-05', '2026-05-04']);
    const { findings, checks } = graphOf(
      artifact('TC-01', { 'last-run': { date: '05/04/2026', result: 'pass' } }),
    );
    expect(findings).toMatchObject([
      { rule: 'ambiguous-date', fix: 'Write it as 2026-04-05 or 2026-05-04.' },
    ]);
    expect(checks[0].check.declared).toMatchObject({ result: 'pass', date: undefined });
  });
});

describe('no-break spaces', () => {
  it('stay in the values of fields', () => {
    const yaml = 'a:~x~y~\nb:~["p,~q",~r]\nc: |\n  ~one\n  d:~two\ne:\n~~-~|\n~~~~three~3\n';
    const fields = { a: 'x~y', b: ['p,~q', 'r'], c: '~one\nd:~two\n', e: ['three~3\n'] };
    expect(JSON.stringify(parseYaml(pasted(yaml)))).toBe(pasted(JSON.stringify({ ok: true, fields })));
  });

  it('stay in code and commands', () => {
    const kept = '`a~b`\n```sh\nc~d\n```\nVerification command: e~f';
    expect(withPlainSpaces(pasted(`-~See~${kept}`))).toBe(pasted(`- See ${kept}`));
  });

  it('do not stop a field from being written, and stay on the other lines', () => {
    const text = pasted('---~\nid:~SR-01\nstatus:~draft\n---\n');
    expect(setField(text, ['status'], 'approved', 'SR-01.md')).toBe(text.replace('draft', 'approved'));
  });
});

describe('an id that only looks right', () => {
  const meant = (text: string) => respell(text, shaped(/^(?:TC|ФТ)(?:-\d+)+$/), 'document').text;

  it.each([
    ['ТС–01, `TC‑02` and `TC–03`', 'TC-01, `TC-02` and `TC-03`'],
    ['`a` ТС–01 `b`', '`a` TC-01 `b`'],
    ['TC–01–TC–03', 'TC-01–TC-03'],
    ['TC-2026–001', 'TC-2026-001'],
    ['ФТ–01', 'ФТ-01'],
  ])('in %s is put right', (written, right) => expect(meant(written)).toBe(right));

  it.each([
    'TC-01–03',
    'ТР-01',
    '  location: a.test.js ТС-01',
    'a.test.js::ТС-01 is free',
    'docs/ТС-01.md',
    'Run `npm test ТС-01`.',
    '```sh\ngrep ТС-01\n```',
  ])('in %j is left alone', (written) => expect(meant(written)).toBe(written));

  it('is never taken for one of two that look alike', () => {
    const meaning = among(['TC-1', 'ТС-1', 'ТС-2']);
    expect(['TC-1', 'ТС-1', 'TC–1', 'TC-2'].map(meaning)).toEqual(['TC-1', 'ТС-1', undefined, 'ТС-2']);
  });

  it('is named with its cause, once in a file, at its first line', () => {
    const { findings } = graphOf({ 'tests/a.md': '---\nid: TC-02\n---\n\nSee ТС–01.\nAnd ТС–01.\n' });
    const message =
      'ТС–01 is read as TC-01. The two differ by a typographic dash and Cyrillic letters that look Latin.';
    expect(findings).toMatchObject([{ rule: 'look-alike-id', artifact: 'TC-02', line: 5, message }]);
  });

  it('is read from the name of a file that has no other', () => {
    const { nodes, findings } = graphOf({ 'tests/ТС–01 fares.md': '---\ntitle: Fares\n---\n' });
    expect([nodes, findings]).toMatchObject([[{ id: 'TC-01' }], [{ rule: 'look-alike-id' }]]);
  });

  it('leaves the wording of a contract as it was signed', () => {
    const [contract] = graphOf(tz('TZ-2026-001', {}, '## FR–001. Price\nIt is free.\n')).nodes;
    expect(contract.wording).toContain('FR–001');
  });
});

it.each([
  ['§3.1A', '## 3.1a Night', '§3.1a'],
  ['§3.1a', '## 3.1A Night', '§3.1A'],
  ['п. 3.1б', '## 3.1б Ночь', '§3.1б'],
  ['§3.1A', '## 3.2 Night', undefined],
  ['§3', '## 3D maps', undefined],
  ['§3D', '## 3D maps', undefined],
])('%s beside "%s" leads to %s', (reference, heading, clause) => {
  const { links } = graphOf({
    ...tz('TZ-2026-001', {}, `## 3.1 Day\nIt is free.\n\n${heading}\nIt is not.\n`),
    ...artifact('SR-01', { source: { 'tz-section': reference } }),
  });
  const reached = links.filter(({ from, resolved }) => from === 'SR-01' && resolved).map(({ to }) => to);
  expect(reached).toEqual(clause ? [`TZ-2026-001 ${clause}`] : []);
});
