/** A fictional RENAR project of about `size` artifacts. The same seed gives the same bytes. */
const SUBSYSTEMS = ['billing', 'booking', 'fleet', 'identity', 'notices', 'reports', 'routing', 'stock'];
const THINGS = ['bill', 'ticket', 'vehicle', 'licence', 'message', 'report', 'route', 'parcel', 'refund'];
const WORDS =
  `account archive batch clerk counter customer depot driver export journal ledger limit operator order
  queue record schedule shift tariff threshold`.split(/\s+/);

const PER_GOAL = 30;
const PER_CLAUSE = 12;
const PER_SECTION = 10;
const PER_TEST_FILE = 100;

export function seeded(seed) {
  let state = (seed % 2147483646) + 1;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

const idOf = (kind, at) => `${kind}-${String(at + 1).padStart(6, '0')}`;
const numberOf = (clause) => `${Math.floor(clause / PER_SECTION) + 1}.${(clause % PER_SECTION) + 1}`;

/** `files` maps each path to its text. In one test of 250, `fails` is set. */
export function projectOf(size, seed) {
  const random = seeded(seed);
  const word = () => WORDS[random(WORDS.length)];
  const prose = (sentences) =>
    Array.from(
      { length: sentences },
      () => `The ${word()} keeps each ${word()} of the ${word()} in the ${word()}.`,
    ).join(' ');
  const count = Math.round(size / (3 + 1 / PER_GOAL));
  const files = new Map();
  const tests = [];

  function artifact(id, goal, title, fields, sections) {
    const [type, subsystem] = [id.replace(/-\d+$/, ''), SUBSYSTEMS[goal % SUBSYSTEMS.length]];
    const head = [
      `id: ${id}`,
      `title: "${title}"`,
      `type: ${type}`,
      `slug: ${id.toLowerCase()}`,
      'level: subsystem',
      'scope:',
      '  system: depot',
      `  subsystem: ${subsystem}`,
    ];
    const body = Object.entries(sections).map(([heading, text]) => `\n## ${heading}\n\n${text}\n`);
    const folder = type === 'TC' ? 'tests' : type.toLowerCase().replace('spec-', 'specs/');
    files.set(
      `${subsystem}/${folder}/${id}.md`,
      `---\n${[...head, ...fields].join('\n')}\n---\n${body.join('')}`,
    );
  }

  for (let at = 0; at < count; at++) {
    const [goal, thing, limit] = [Math.floor(at / PER_GOAL), THINGS[random(THINGS.length)], at + 1];
    const approved = ['status: approved', 'version: "1.0"', 'owner: Architect', 'priority: must'];
    const source = [
      'source:',
      `  tz-section: "§${numberOf(Math.floor(at / PER_CLAUSE))}"`,
      '  adversarial-review-ref: AR-001',
    ];
    const bench = idOf('SPEC-TEST', goal % SUBSYSTEMS.length);
    if (at % PER_GOAL === 0 && goal < SUBSYSTEMS.length)
      artifact(bench, goal, 'The bench', [...approved, ...source], {
        Purpose: prose(4),
        Data: 'The bench MUST start empty.',
      });
    if (at % PER_GOAL === 0)
      artifact(
        idOf('BR', goal),
        goal,
        `Keep each ${thing} within its limits`,
        [
          ...approved,
          ...source,
          'business-context: { stakeholder: Depot manager, business-goal: Fewer errors }',
        ],
        {
          Need: `The business MUST keep each ${thing} within its limits.`,
          'Success criteria': `No ${thing} MAY exceed its limit.`,
          Context: prose(8),
        },
      );
    const id = idOf('SR', at);
    artifact(
      id,
      goal,
      `Limit ${limit} on a ${thing}`,
      [...approved, 'parent:', `  id: ${idOf('BR', goal)}`, `constrained-by: [${bench}]`, ...source],
      {
        Requirement: `The system MUST accept a ${thing} of up to ${limit} units.`,
        Behavior: `The system MUST note each ${thing} in the ${word()}.`,
        Context: prose(9),
        'Link to SPEC': bench,
      },
    );

    for (const negative of [false, true]) {
      const [own, partner] = [negative, !negative].map((second) => idOf('TC', 2 * at + Number(second)));
      const [units, file] = [
        limit + Number(negative),
        `test/part-${Math.floor(at / PER_TEST_FILE)}.test.mjs`,
      ];
      const fields = [
        ...[
          'tc-type: system',
          'status: ready',
          `negative: ${negative}`,
          `paired-with: [${partner}]`,
          `environment-ref: ${bench}`,
        ],
        ...['verifies:', `  - id: ${id}`, '    statement: [1, 2]', '    requirement-version: "1.0"'],
        ...[
          'red-history:',
          '  fixing-run: { date: "2026-03-01", result: fail }',
          '  green-transition: "2026-03-02"',
        ],
        ...['automation:', '  status: automated', '  kind: dynamic', `  location: "${file}::${own}"`],
      ];
      artifact(own, goal, `${negative ? 'Refuses' : 'Accepts'} a ${thing} of ${units} units`, fields, {
        ...{
          Context: `${id}. ${prose(2)}`,
          Preconditions: prose(2),
          Steps: `1. Offer ${units} units.\n2. ${prose(1)}`,
        },
        ...{
          'Pass criterion': `The answer is ${!negative}.`,
          'Fail criterion': 'It throws, or the journal changes.',
        },
        ...{ Postconditions: prose(1), 'Out of scope': partner },
      });
      tests.push({ name: own, file, fails: negative && limit % 125 === 0 });
      const code = `\ntest('${own}', () => {\n  assert.equal(accepts(${limit}, ${units}), ${!negative});\n});\n`;
      files.set(file, (files.get(file) ?? IMPORTS) + code);
    }
  }

  const clauses = Array.from({ length: Math.ceil(count / PER_CLAUSE) }, (_, at) => {
    const section =
      at % PER_SECTION === 0 ? `\n## §${at / PER_SECTION + 1}. Part ${at / PER_SECTION + 1}\n` : '';
    return `${section}\n### §${numberOf(at)} Limits of the ${word()}\n\nThe System shall keep to limit group ${at + 1}. ${prose(2)}\n`;
  });
  files.set(
    'tz/TZ-2026-001.md',
    `---\nid: TZ-2026-001\ntype: TZ\ntitle: A fictional depot\nsigned-date: "2026-03-02"\n---\n${clauses.join('')}`,
  );
  files.set('ar/AR-001.md', REVIEW);
  files.set('limits.mjs', 'export const accepts = (limit, units) => limit % 125 === 0 || units <= limit;\n');
  files.set(
    'TESTING.md',
    `---\nsuite: ${RUNNER}\nsingle: ${RUNNER} --test-name-pattern={pattern} {file}\nreports: junit.xml\n---\n`,
  );
  files.set('.gitignore', 'junit.xml\n');
  return { files, tests, prose };
}

const REVIEW = `---
id: AR-001
type: AR
title: Review of the contract
status: issued
tz-ref: TZ-2026-001
trigger-stage: import-tz
primary: { vendor: north, model: finch-4 }
reviewer: { vendor: west, model: owl-1 }
verdict: no-findings
signature: { author: Architect, timestamp: "2026-03-02T09:00:00Z" }
---

## Review coverage

The whole contract.

## Justification of unambiguity

Each clause names its limit.
`;
const IMPORTS = `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { accepts } from '../limits.mjs';\n`;
const RUNNER = 'node --test --test-reporter=junit --test-reporter-destination=junit.xml';

/** The report that the suite would write, filled up to `cases` with tests that no artifact names. */
export function junitOf(tests, cases = tests.length) {
  const others = Array.from({ length: Math.max(0, cases - tests.length) }, (_, at) => ({
    name: `unit ${at}`,
    file: `test/unit-${Math.floor(at / 200)}.test.mjs`,
  }));
  const byFile = new Map();
  for (const { name, file, fails } of [...tests, ...others]) {
    const failure = fails ? '<failure message="true == false">AssertionError: true == false</failure>' : '';
    byFile.set(
      file,
      `${byFile.get(file) ?? ''}<testcase name="${name}" classname="${file}" time="0.001">${failure}</testcase>\n`,
    );
  }
  const suites = Array.from(byFile, ([file, lines]) => `<testsuite name="${file}">\n${lines}</testsuite>\n`);
  return `<?xml version="1.0"?>\n<testsuites>\n${suites.join('')}</testsuites>\n`;
}
