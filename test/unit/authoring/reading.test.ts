import { expect, test } from 'vitest';
import { readReturned } from '../../../src/main/core/authoring/returned';
import { body, returned, WORDS } from './support';

const [one, two] = [returned('AT-01', 'v'), returned('AT-02', 'v')];
const read = (text: string, name = 'answer.md', picked = false) => readReturned([{ name, text, picked }]);
const fenced = (text: string, fence = '```') => `${fence}markdown\n${text}${fence}\n`;
const fieldsFenced = (text: string) => text.replace(/^---\n[^]*?\n---\n/, '```yaml\n$&```\n');

test.each([
  ['in a row', one + two],
  ['with rules and file names between', `=== AT-01.md ===\n${one}\n---\n\n**at/AT-02.md**\n\n${two}`],
  ['in fences, amid chat', `Sure.\n\n${fenced(one)}\nAnd its pair:\n\n${fenced(two)}Anything else?\n`],
  ['in one fence', `${fenced(one + two, '````')}Done.`],
  ['with only the fields fenced', `${fieldsFenced(one)}\n${fieldsFenced(two)}`],
])('reads two tests %s', (_, text) => {
  const { tests, problems } = read(text);
  expect(problems).toEqual([]);
  expect(tests.map(({ fields }) => fields.id)).toEqual(['AT-01', 'AT-02']);
  for (const found of tests) {
    expect(found.body.trim()).toBe(body(WORDS['§2']).trim());
    expect(text.split('\n')[found.yamlLine - 1]).toBe(`id: ${found.fields.id}`);
  }
});

test('keeps a code block and a rule that stand inside a test', () => {
  const text = body(
    WORDS['§2'],
    'It prints:\n\n```\nfree\n```\n\n---\n\nNote: nothing else.',
    '```\ncash\n```',
  );
  const inner = returned('AT-01', 'v', {}, text);
  for (const answer of [fenced(inner) + fenced(two), inner + two])
    expect(read(answer).tests[0].body.trim()).toBe(text.trim());
});

test('an answer that was cut off is an error at the test that it breaks', () => {
  const { tests, problems } = read(`${one}\n---\nid: AT-02\ntitle: Cut`);
  expect(tests).toHaveLength(1);
  expect(problems).toMatchObject([{ severity: 'error', line: one.split('\n').length + 1 }]);
});

test('a note beside the tests is left out, unless it was meant as one', () => {
  const severity = (name: string, picked?: boolean) => read('Some words.', name, picked).problems[0].severity;
  expect([severity('README.md'), severity('README.md', true), severity('at/AT-03.md')]).toEqual([
    'warning',
    'error',
    'error',
  ]);
});
