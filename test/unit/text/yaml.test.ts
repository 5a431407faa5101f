import { describe, expect, it } from 'vitest';
import { lineOfField, parseYaml } from '../../../src/main/core/text/yaml';

describe('parseYaml', () => {
  it('keeps every scalar as text', () => {
    expect(parseYaml('a: 1.10\nb: 007\nc: true\nd: 2026-01-02\ne: [123e4]\nf: !!int 5\ng: "null"')).toEqual({
      ok: true,
      fields: { a: '1.10', b: '007', c: 'true', d: '2026-01-02', e: ['123e4'], f: '5', g: 'null' },
    });
  });

  it('reads null, a tilde and nothing as null', () => {
    expect(parseYaml('a: null\nb: ~\nc:')).toEqual({ ok: true, fields: { a: null, b: null, c: null } });
  });

  it('reads an empty text as no fields', () => {
    expect(parseYaml('# only a comment\n')).toEqual({ ok: true, fields: {} });
  });

  it('follows aliases and merge keys', () => {
    expect(parseYaml('a: &base {x: 1}\nb:\n  <<: *base\n  y: 2')).toEqual({
      ok: true,
      fields: { a: { x: '1' }, b: { x: '1', y: '2' } },
    });
  });

  it.each([
    ['a: 1\nb: two: three\n', 11, /indentation/],
    ['a: 1\na: 2\n', 11, /duplicated/],
    ['a: 1\nb: "open\n', 11, /quoted/],
    ['- a\n- b\n', 10, /name: value/],
    ['a: 1\n---\nb: 2\n', 10, /single document/],
    ['a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other\n', 11, /merge conflict/],
    ['a: &a [*a]\n', 10, /aliases/],
    [`a: ${'['.repeat(5000)}${']'.repeat(5000)}`, 10, /nests over/],
  ])('refuses bad text with its line (%#)', (text, line, message) => {
    expect(parseYaml(text, 10)).toEqual({ ok: false, line, message: expect.stringMatching(message) });
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`);
    expect(parseYaml(['l0: &l0 x', ...levels].join('\n'))).toMatchObject({
      ok: false,
      message: expect.stringMatching(/aliases/),
    });
  });
});

describe('lineOfField', () => {
  const text = [
    'note: |',
    '  id: a decoy',
    'id: TC-01',
    'verifies:',
    '- id: SR-01',
    '  statement: 1',
    '# a comment',
    '-',
    '  id: SR-02',
    'Last_Run:',
    '  "result": pass',
    'scope.system: shop',
    'paired-with: [TC-02, TC-03]',
    'parent:',
    '  id: BR-01',
  ].join('\n');

  it.each([
    [['id'], 3],
    [['verifies', 0, 'statement'], 6],
    [['verifies', 1, 'id'], 9],
    [['last-run', 'result'], 11],
    [['last-run.result'], 11],
    [['scope', 'system'], 12],
    [['paired-with', 1], 13],
    [['parent', 0, 'id'], 15],
    [['verifies', 7, 'id'], 4],
    [['absent'], 1],
  ])('finds %j on line %i', (path, line) => {
    expect(lineOfField(text, path)).toBe(line);
    expect(lineOfField(text, path, 5)).toBe(line + 4);
  });
});
