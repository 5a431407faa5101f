import { readFormats, withCitedTests } from '../../../src/main/core/read-formats';
import { DEFAULT_SETTINGS, readSettings } from '../../../src/main/core/settings';
import { sourceFiles, type Files } from '../../support/renar';

export const SPEC_KIT = 'specs/001-fares/spec.md';
export const KIRO = '.kiro/specs/docks/requirements.md';
export const OPEN_SPEC = 'openspec/specs/receipts/spec.md';

/** One sound spec of each method, about the same fictional bicycle hire. */
export const SPECS = {
  [SPEC_KIT]: `# Feature Specification: Fares

## User Scenarios & Testing

### User Story 1 - Short rides (Priority: P1)

A rider crosses town.

**Acceptance Scenarios**:

1. **Given** a ride of 30 minutes, **When** it ends, **Then** it is free
2. **Given** a ride of 31 minutes, **When** it ends,
   **Then** it costs 2

---

### Edge Cases

- A ride over midnight

## Requirements

- **FR-001**: The till MUST charge nothing
  for 30 minutes
- **FR-002**: The till MUST charge 2 after that
- **FR-003**: The till MUST cap a day at 10

## Success Criteria

- **SC-001**: A fare shows within a second
`,
  [KIRO]: `# Docks

## Requirements

### Requirement 1: Locking

**User Story:** As a rider, I want the dock to lock, so that my ride ends.

#### Acceptance Criteria

1. WHEN a bicycle is pushed in THE dock SHALL lock
2. WHEN it locks THE dock SHALL
   beep
3. IF it jams THE dock SHALL blink

### Requirement 2

#### Acceptance Criteria

1. WHEN a card is shown THE dock SHALL open
`,
  [OPEN_SPEC]: `# Receipts

## Requirements

### Requirement: Mail a receipt

The till SHALL mail one receipt for a ride.

#### Scenario: Paid ride
- **WHEN** a paid ride ends
- **THEN** a receipt is mailed

#### Scenario: Paid ride (abroad)
- **WHEN** it ends abroad
- **THEN** the receipt shows the rate

### Requirement: Keep receipts

The till SHALL keep them for a year.
`,
};

export const MARKDOWN_IDS = { 'tracebench.yaml': 'requirements:\n  - files: docs/*.md\n    ids: REQ-#\n' };

export function read(files: Files) {
  const sources = sourceFiles(files);
  const own = sources.find(({ path }) => path === 'tracebench.yaml');
  const settings = own ? readSettings(own) : DEFAULT_SETTINGS;
  const { graph, ...rest } = withCitedTests(readFormats(sources, [], [], settings), sources, settings);
  const criteria = graph.nodes.filter(({ role }) => role === 'criterion');
  return {
    ...rest,
    graph,
    criteria,
    ids: criteria.map(({ id, live }) => (live ? id : `(${id})`)),
    criterion: (id: string) => criteria.find((node) => node.id === id),
    findings: graph.findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`),
    /** By the name of each check, or `file`: the ids that it verifies. */
    links: Object.fromEntries(
      graph.checks.map((node) => [
        node.check.location?.split('::').slice(1).join('::') || 'file',
        graph
          .targets(node, 'verifies')
          .map(({ id }) => id)
          .sort()
          .join(' '),
      ]),
    ),
  };
}
