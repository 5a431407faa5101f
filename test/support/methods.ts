/** A small, sound project of each method. All are about the same fictional bicycle hire. */
import { createHash } from 'node:crypto';

const NODE_TEST = 'node --test --test-reporter=junit --test-reporter-destination=junit.xml';

export const fare = (freeMinutes = 30) =>
  `export const fare = (minutes) => (minutes <= ${freeMinutes} ? 0 : 2);\n`;

export const testOf = (title: string, minutes: number, price: number) =>
  `test('${title}', () => {\n  assert.equal(fare(${minutes}), ${price});\n});\n`;

export const testFile = (...tests: string[]) =>
  `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { fare } from '../fare.mjs';\n\n${tests.join('')}`;

const CODE = {
  '.gitignore': 'junit.xml\n.lyceum/\n',
  'fare.mjs': fare(),
  'price.mjs': `import { fare } from './fare.mjs';\nconsole.log('fare ' + fare(Number(process.argv[2])));\n`,
  'test/fare.test.mjs': testFile(testOf('free ride', 30, 0)),
};

export const hashed = (text: string) => `sha256:${createHash('sha256').update(text).digest('hex')}`;

export const lyceumTesting = ({ reports = true } = {}) => {
  const runner = reports ? NODE_TEST : 'node --test';
  return `---\nlyceum: 1\nsuite: ${runner}\nsingle: ${runner} --test-name-pattern={pattern}\n${reports ? 'reports: junit.xml\n' : ''}test_files: ["**/*.test.mjs"]\n---\n`;
};

export const UNIT = 'a1b2c3-fares';
export const PLAN = `lyceum/plan/${UNIT}.md`;

export const plan = (type: string, gate: string, more = '') => ({
  [PLAN]: `---\nid: ${UNIT}\ntype: ${type}\ntitle: Fares\nbranch: work\nstatus: in-progress\ngate: ${gate}\napprovals: []\n${more}---\n\n## Brief\n\nCharge fairly.\n\n## Log\n`,
});

export const events = (...lines: object[]) => ({
  'lyceum/events.jsonl': lines
    .map(
      (line, at) =>
        `${JSON.stringify({ ts: `2026-03-02T10:0${at}:00Z`, unit: UNIT, actor: 'owner@example.test', ...line })}\n`,
    )
    .join(''),
});

export const LYCEUM = {
  ...CODE,
  'TESTING.md': lyceumTesting(),
  'lyceum/config.yaml': 'base_branch: main\n',
  'lyceum/SPEC.md':
    '# Hire\n\n## Area registry\n\n| Area | File | Covers | ACs |\n|---|---|---|---|\n| fares | `spec/fares.md` | What a ride costs | AC1–AC3 |\n',
  'lyceum/spec/fares.md':
    '# Fares\n\n| # | Criterion |\n|---|---|\n| AC1 | A ride of 30 minutes is free |\n| AC3 | Withdrawn: night rides cost more |\n\n- **AC2** A longer ride\n  costs 2\n',
  'test/fare.test.mjs': testFile(testOf('AC1 free ride', 30, 0), '// AC2\n', testOf('paid ride', 45, 2)),
};

export const SPEC = 'specs/fares/spec.md';

export const CORPUS = {
  ...CODE,
  'AGENTS.md':
    '# Agents\n\n## Commands\n\n| Slot | Command |\n|---|---|\n| `cmdTest` | `node --test` |\n| `cmdLint` | `node --check fare.mjs` |\n| `cmdBuild` | TODO |\n',
  [SPEC]: `---
type: spec
id: SPEC-fares
title: Fares
status: ready
---

## Requirements

### AC-001 — Short rides are free
- When: a ride lasts 30 minutes
- Then: the till MUST charge nothing
- Verify with: \`node --test test/fare.test.mjs\` (case \`free-ride\`)

### AC-002 — The code parses

Verify with: \`cmdLint\`

### AC-003 — The receipt is polite

Verify with: \`manual\` — tone needs a reader
`,
};

export const GOAL = '.flow/goals/issue-7.goal.yaml';
export const FLOW_PLAN = '.decisions/issue-7-plan.md';
export const BUNDLE = '.decisions/issue-7-evidence.md';

export const FLOW_GOAL = {
  ...CODE,
  [GOAL]: `apiVersion: flow.synapti.ai/v1
kind: FlowGoal
metadata:
  id: issue-7
objective:
  outcome: Short rides are free
  acceptance_criteria:
  - id: AC1
    text: The till shows a fare of 0 for 30 minutes.
    verification_command: node price.mjs 30
    status: pending
specification:
  non_goals:
  - Season tickets
lifecycle:
  status: active
`,
};

export const FLOW = {
  ...FLOW_GOAL,
  [FLOW_PLAN]:
    'Criterion: The till shows a fare of 0 for 30 minutes.\nVerification type: behavioral\nExpected evidence: exits 0 and prints "fare 0"\n',
  [BUNDLE]: `## Evidence Bundle for Issue #7

### Criterion 1: The till shows a fare of 0 for 30 minutes.
- **Type**: behavioral
- **Verification command**: \`node price.mjs 30\`
- **What the criterion does NOT promise**:
- Season tickets
- **What was NOT tested**: Rides over midnight
- **Known limitations of this evidence**: One length of ride
- **Negative/adversarial cases covered**: A ride of 31 minutes is charged
`,
};

export const TASK = '2026-03-02-fares';
export const CRITERIA = `.yoke/acceptance-criteria/${TASK}.md`;

const sensor = (id: string, how: string, more = '') => ({
  [`.yoke/sensors/${id}.md`]: `---\nid: ${id}\n${how}\ntoken_cost: 0\ntime_cost: 5\n---\n\n## How to run\n\nFrom the root.\n\n## Known issues\n\nNone.\n\n## Frequent errors\n\nNone.\n${more}`,
});

export const YOKE_UPSTREAM = {
  ...CODE,
  ...sensor('unit', 'type: computational\ncommand: node --test'),
  ...sensor('tone', 'type: inferential\nagent: reader', '\n## Calibration\n\n### Rubric\n\nIt is polite.\n'),
  [`.yoke/prds/${TASK}.md`]:
    '# PRD: Fares\n\n> Status: approved\n\n## Introduction / Overview\n\nRiders overpay. They complain.\n\n## Goals\n\n- Short rides are free\n\n## Non-Goals\n\n- Season tickets\n',
  [`.yoke/specs/${TASK}.md`]: `# Spec: Fares

> Status: approved

## Architecture

One function gives the fare. The sensor \`unit\` watches it.

## Technical Use Cases

### Short rides

As a rider, I want short rides free, so that I ride more.

- [ ] The fare function exists
- A ride of 30 minutes costs 0
`,
};

export const YOKE = {
  ...YOKE_UPSTREAM,
  [CRITERIA]: `# Acceptance Criteria — Fares

> PRD: \`.yoke/prds/${TASK}.md\`
> Tech Spec: \`.yoke/specs/${TASK}.md\`
> Status: draft
> Ratified by:
> Ratified at:

## User Stories

### US-001 — Short rides

As a rider, I want short rides free, so that I ride more.

#### Definition of Done

- [ ] The fare function exists

#### Acceptance Criteria

- **AC-001-1:** A ride of 30 minutes
      costs 0

## Functional Requirements

- **FR-1:** Receipts thank the rider

## Sensor pool

- unit
- tone

## Open Questions

None.
`,
};

export const ratified = (text = YOKE[CRITERIA]) =>
  text.replace(
    'draft\n> Ratified by:\n> Ratified at:',
    'ratified\n> Ratified by: QA lead\n> Ratified at: 2026-03-02T10:00:00Z',
  );
