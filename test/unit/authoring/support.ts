import { actz, artifact, artifactText, at, tz, type Files } from '../../support/renar';

export const WORDS = {
  '§1.1': 'A rider unlocks a bicycle with a card.',
  '§1.2': 'A rider returns it to any dock.',
  '§2': 'The first half hour is free.',
};

export const body = (quotation: string, pass = 'It is so.', outOfScope = 'The rest.') => `
## The effective-TZ clause

> ${quotation}

## Preconditions

A dock with a bicycle.

## Steps

1. Try it.

## Pass criterion

${pass}

## Fail criterion

- The dock shows a fault.
- The rider is charged twice.

## Out of scope

${outOfScope}
`;

/** One test as a model would give it back. Its quotation is on line 13 while it has these fields. */
export const returned = (id: string, version: string, fields = {}, text = body(WORDS['§2'])) =>
  artifactText(
    {
      id,
      title: `Trial ${id}`,
      negative: false,
      verifies: ['TZ-2026-001 §2'],
      'tz-version': version,
      ...fields,
    },
    text,
  );

/** A positive and a negative test of one clause, as AT-01.md and AT-02.md. */
export function pair(version: string, clause = '§2', fields = {}): Files {
  const own = { verifies: [`TZ-2026-001 ${clause}`], ...fields };
  return {
    'AT-01.md': returned('AT-01', version, own, body(WORDS[clause], 'It is allowed.', 'Refusals: AT-02.')),
    'AT-02.md': returned('AT-02', version, { negative: true, ...own }, body(WORDS[clause], 'It is refused.')),
  };
}

export const standing = (id: string, clause: string, negative: boolean, fields = {}) =>
  at(
    id,
    {
      status: 'ready',
      negative,
      verifies: [`TZ ${clause}`],
      'environment-ref': 'SPEC-TEST-01',
      automation: { status: 'automated', kind: 'dynamic', location: `hire.test.mjs::${id}` },
      ...fields,
    },
    body(WORDS[clause], `Old outcome ${negative}.`),
  );

/** A contract of three clauses, an inner contour that must stay hidden, and a pair of ATs each for §1.1 and §2. */
export const hire = (generator = ''): Files => ({
  ...tz(),
  ...artifact('ADAPT-001', { 'source-tz': { id: 'TZ-2026-001' } }, 'Inner reading.\n'),
  ...artifact('SR-01', { source: { 'tz-section': '§2' } }, 'The inner fare MUST be 0.\n'),
  ...artifact('SPEC-TEST-01', { status: 'approved' }, 'Inner bench.\n'),
  ...standing('AT-01', '§1.1', false),
  ...standing('AT-02', '§1.1', true),
  ...standing('AT-03', '§2', false),
  ...standing('AT-04', '§2', true),
  'TESTING.md': '---\nsuite: node --test\n---\n',
  'hire.test.mjs': `import { test } from 'node:test';\n${[1, 2, 3, 4].map((n) => `test('AT-0${n}', () => {\n  JSON.parse('${n}');\n});\n`).join('')}`,
  'tracebench.yaml': `primary-model: north-otter-1\n${generator}`,
});

export const amendment = (fields = {}) =>
  actz('ACTZ-001', '2026-04-01', { resolves: [{ id: 'B-001', adapt: 'ADAPT-001' }], ...fields });

export const GENERATOR =
  'generator:\n  command: node {script}\n  script: tools/generate.mjs\n  vendor: south\n  model: heron-3\n';

/** A stand-in for a model: it answers with a fenced pair for each clause of the pack. `more` runs first. */
export const generatorScript = (more = '') => ({
  'tools/generate.mjs': `import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
const [contract, format] = ['EFFECTIVE-TZ.md', 'AT-FORMAT.md'].map((name) => readFileSync(name, 'utf8'));
${more}
const clauses = [...format.matchAll(/^- \`(\\S+ §\\S+)\`/gm)].map(([, id]) => id);
const tests = clauses.flatMap((id, at) => [false, true].map((negative) => {
  const words = contract.split(new RegExp('^#+ ' + id + '(?: .*)?\\\\n\\\\n', 'm'))[1].split('\\n')[0];
  const title = (negative ? 'Refuses what breaks ' : 'Does as promised in ') + id.split(' ')[1];
  const fields = ['id: AT-' + (at * 2 + 1 + negative), 'title: ' + title, 'negative: ' + negative, 'verifies: ["' + id + '"]'];
  return ['~~~markdown', '---', ...fields, '---', ${JSON.stringify(body('WORDS'))}.replace('WORDS', () => words), '~~~'].join('\\n');
}));
writeFileSync('answer.md', 'Here are the tests.\\n\\n' + tests.join('\\n\\n') + '\\n');
`,
});
