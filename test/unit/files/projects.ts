/** A small project for each reader. */
import {
  CORPUS,
  events,
  FLOW,
  LYCEUM,
  plan,
  ratified,
  CRITERIA,
  testFile,
  testOf,
  YOKE,
} from '../../support/methods';
import { actz, artifact } from '../../support/renar';
import { SoundProject } from '../../support/sound-project';
import { KIRO, MARKDOWN_IDS, OPEN_SPEC, SPEC_KIT, SPECS } from '../formats/support';

const citing = (...titles: string[]) => ({
  'test/fare.test.mjs': testFile(...titles.map((title) => testOf(title, 30, 0))),
});

const russian = {
  'tz/ТЗ-2026-001.md': `# Техническое задание

Дата подписания: 01.03.2026

## Раздел 1. Цена

1.1. Первые полчаса поездки бесплатны.

### FR-001. Квитанция

Система отправляет квитанцию.
`,
  ...actz('ACTZ-001', '2026-03-05', {
    'tz-ref': 'ТЗ-2026-001',
    decisions: [{ number: '§1', statement: 'Время считается по каждой поездке.', 'tz-section': 'п. 1.1' }],
  }),
  ...artifact(
    'ADAPT-001',
    { title: 'Толкование', status: 'approved', 'source-tz': 'ТЗ-2026-001' },
    '## Обратные находки\n\n### B-001: gap — Не сказано, как считать время\n\nСтатус: resolved\nРешено в: ACTZ-001 §1\n',
  ),
  ...artifact(
    'SR-01',
    {
      title: 'Бесплатные полчаса',
      status: 'approved',
      version: '1.10',
      source: { 'tz-section': ['§1.1', 'FR-001'] },
    },
    '## Требование\n\nСистема НЕ ДОЛЖНА брать плату за первые 30 минут.\n',
  ),
  ...artifact(
    'TC-01',
    {
      title: 'Плата не берётся',
      negative: true,
      verifies: [{ id: 'SR-01', 'requirement-version': '1.10' }],
      automation: { status: 'manual-pending', 'manual-pending-until': '2026-03-25' },
      'last-run': { date: '2026-03-04T09:00:00Z', result: 'pass' },
    },
    '## Шаги\n\n1. Проехать 30 минут.\n\n## Pass-критерий\n\nВ квитанции 0 рублей.\n',
  ),
};

const imported = `format: tracebench/requirements
version: 1
title: Café bicycles
items:
  - id: SYS-1
    heading: true
    title: Fares
  - id: REQ-1
    within: SYS-1
    text: A short ride is free.
    tests:
      - TC-7
  - id: REQ-2
    text: A long ride costs 2 €.
    links:
      - type: refines
        to: REQ-1
`;

export const PROJECTS: Record<string, Record<string, string>> = {
  'RENAR 1.0': new SoundProject('1.0').files(),
  'RENAR 1.1': new SoundProject('1.1')
    .set('manifest', 'confirmation', 'first-party')
    .remove('AT-01', 'AT-02')
    .files(),
  'RENAR in Russian': russian,
  Lyceum: {
    ...LYCEUM,
    ...plan('feat', 'spec', 'acs: [AC1]\n'),
    ...events({ type: 'add', gate: 'spec', unit_type: 'feat', branch: 'work', status: 'in-progress' }),
  },
  corpus: {
    ...CORPUS,
    'tasks/fares.md': '---\ntype: task\nid: TASK-fares\nsource: [SPEC-fares]\nscope: [AC-001, AC-002]\n---\n',
  },
  flow: FLOW,
  yoke: { ...YOKE, [CRITERIA]: ratified() },
  'spec-kit': { [SPEC_KIT]: SPECS[SPEC_KIT], ...citing('FR-001 is free', 'SC-001 is quick') },
  Kiro: { [KIRO]: SPECS[KIRO], ...citing('Requirement 1.2 beeps') },
  OpenSpec: { [OPEN_SPEC]: SPECS[OPEN_SPEC], ...citing('Scenario: Paid ride') },
  'Markdown ids': {
    ...MARKDOWN_IDS,
    'docs/fares.md':
      '# Fares\n\n## REQ-1: Short rides\n\nThey MUST be free.\n\n- **REQ-2**: Long rides MUST cost 2 €\n\n| ID | Text |\n|---|---|\n| REQ-3 | A day MUST cost 10 at most |\n',
    ...citing('REQ-1 is free', 'REQ-3 is capped'),
  },
  'imported requirements': { 'imported/fares.yaml': imported, ...citing('REQ-2 costs 2') },
};
