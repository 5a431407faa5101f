/** Writes a fictional RENAR project of about N artifacts, with a suite in which one test in 250 fails. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const [folder, size = '20000'] = process.argv.slice(2);
if (!folder || existsSync(folder)) {
  console.error('Usage: node scripts/large-project.mjs NEW_FOLDER [ARTIFACTS]');
  process.exit(2);
}

const SUBSYSTEMS = ['billing', 'booking', 'fleet', 'identity', 'notices', 'reports', 'routing', 'stock'];
const THINGS = ['bill', 'ticket', 'vehicle', 'licence', 'message', 'report', 'route', 'parcel', 'refund'];
const PER_CLAUSE = 12;
const PER_SECTION = 10;

const count = Math.floor(Number(size) / 3);
const clauses = Math.ceil(count / PER_CLAUSE);
const numberOf = (clause) => `${Math.floor(clause / PER_SECTION) + 1}.${(clause % PER_SECTION) + 1}`;
const idOf = (kind, at) => `${kind}-${String(at + 1).padStart(5, '0')}`;

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function artifact(id, subsystem, title, fields, sections) {
  const type = id.slice(0, 2);
  const head = `id: ${id}\ntitle: ${title}\ntype: ${type}\nlevel: subsystem\nscope: { system: depot, subsystem: ${subsystem} }`;
  const body = Object.entries(sections).map(([heading, text]) => `\n## ${heading}\n\n${text}\n`);
  write(
    `${subsystem}/${type === 'TC' ? 'tests' : 'sr'}/${id}.md`,
    `---\n${head}\n${fields.join('\n')}\n---\n${body.join('')}`,
  );
}

const contract = Array.from({ length: clauses }, (_, at) => {
  const section =
    at % PER_SECTION === 0 ? `\n## §${at / PER_SECTION + 1}. Part ${at / PER_SECTION + 1}\n` : '';
  return `${section}\n### §${numberOf(at)} Limits on a ${THINGS[at % THINGS.length]}\n\nThe System shall keep to limit group ${at + 1}.\n`;
});
write(
  'tz/TZ-2026-001.md',
  `---\nid: TZ-2026-001\ntype: TZ\ntitle: A fictional depot\nsigned-date: "2026-03-02"\n---\n${contract.join('')}`,
);

const tests = new Map();
for (let at = 0; at < count; at++) {
  const clause = Math.floor(at / PER_CLAUSE);
  const [subsystem, thing] = [SUBSYSTEMS[clause % SUBSYSTEMS.length], THINGS[at % THINGS.length]];
  const [id, limit, file] = [idOf('SR', at), at + 1, `test/part-${Math.floor(at / 500)}.test.mjs`];
  const source = `source: { tz-section: "§${numberOf(clause)}" }`;
  artifact(
    id,
    subsystem,
    `Limit ${limit} on a ${thing}`,
    ['status: approved', 'version: "1.0"', 'owner: Architect', source],
    {
      Requirement: `The system MUST accept a ${thing} of up to ${limit} units.`,
      Behavior: 'A larger one is refused.',
    },
  );
  for (const negative of [false, true]) {
    const [own, partner] = [2 * at + Number(negative), 2 * at + Number(!negative)].map((nth) =>
      idOf('TC', nth),
    );
    const units = limit + Number(negative);
    const fields = [
      ...['tc-type: system', 'status: ready', `negative: ${negative}`, `paired-with: [${partner}]`],
      `verifies: [{ id: ${id}, statement: 1, requirement-version: "1.0" }]`,
      `automation: { status: automated, kind: dynamic, location: "${file}::${own}" }`,
    ];
    artifact(own, subsystem, `${negative ? 'Refuses' : 'Accepts'} a ${thing} of ${units} units`, fields, {
      ...{ Context: id, Preconditions: 'None.', Steps: `1. Offer ${units} units.` },
      ...{ 'Pass criterion': `The answer is ${!negative}.`, 'Fail criterion': 'It throws.' },
      ...{ Postconditions: 'None.', 'Out of scope': partner },
    });
    const code = `test('${own}', () => {\n  assert.equal(accepts(${limit}, ${units}), ${!negative});\n});\n`;
    tests.set(file, (tests.get(file) ?? '') + code);
  }
}

const IMPORTS = `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { accepts } from '../limits.mjs';\n\n`;
for (const [file, code] of tests) write(file, IMPORTS + code);
write(
  'limits.mjs',
  `export function accepts(limit, units) {
  if (limit % 500 === 0) throw new RangeError(\`No tariff covers limit \${limit}\`);
  return limit % 250 === 1 ? true : units <= limit;
}\n`,
);
const runner = 'node --test --test-reporter=junit --test-reporter-destination=junit.xml';
write(
  'TESTING.md',
  `---\nsuite: ${runner}\nsingle: ${runner} --test-name-pattern={pattern} {file}\nreports: junit.xml\n---\n`,
);
write('.gitignore', 'junit.xml\n');

const git = (...args) => execFileSync('git', args, { cwd: folder, stdio: 'ignore' });
git('init', '--initial-branch=main');
git('config', 'user.name', 'Architect');
git('config', 'user.email', 'architect@example.test');
git('add', '--all');
git('commit', '--message', 'Generate the project');
