import { describe, expect, it } from 'vitest';
import { guessIdSettings } from '../../../src/main/core/formats/markdown-ids/guess';
import { readSettings } from '../../../src/main/core/settings';
import { sourceFiles } from '../../support/renar';
import { MARKDOWN_IDS, read } from './support';

const readText = (text: string) => read({ ...MARKDOWN_IDS, 'docs/hire.md': text });

it('reads headings, bullets, paragraphs and rows', () => {
  const { criteria, findings } = readText(`# Hire

## 2.1 REQ-1: Fares

Short rides are free.

- **REQ-1.1** Thirty minutes
  cost nothing:
  - on any day
- [REQ-2] Docks lock
- ~~REQ-3~~: Night fares

REQ-4. Bells ring.

| # | ID | Requirement | Status |
|---|---|---|---|
| 1 | \`REQ-5\` | Lights work | Done |
| 2 | REQ\\-6 | Baskets | Withdrawn |

## Helmets (REQ-7)
`);
  expect(criteria.map(({ id, title, live, line }) => [id, title, live, line])).toEqual([
    ['REQ-1', 'Fares', true, 3],
    ['REQ-1.1', 'Thirty minutes cost nothing: - on any day', true, 7],
    ['REQ-2', 'Docks lock', true, 10],
    ['REQ-3', 'Night fares', false, 11],
    ['REQ-4', 'Bells ring.', true, 13],
    ['REQ-5', 'Lights work', true, 17],
    ['REQ-6', 'Baskets', false, 18],
    ['REQ-7', 'Helmets', true, 20],
  ]);
  expect([criteria[0].body, findings]).toEqual(['Short rides are free.', []]);
});

it.each([
  ['a sentence', 'Fares follow REQ-9.'],
  ['a wrapped sentence', 'Fares follow\nREQ-9. They must be fair.'],
  ['a link', '- [REQ-9: Fares](#req-9)\n- [REQ-9](#req-9): Fares'],
  ['a remark', '- REQ-9 is in another document'],
  ['a list', '- REQ-9, REQ-8: both matter'],
  ['a longer id', '- REQ-9-B: Another\n- XREQ-9: Another'],
  ['code', '```\n- REQ-9: Quoted\n```'],
  ['a table of tests', '| ID | Test | Status |\n|---|---|---|\n| REQ-9 | fare.test.js | ok |'],
  ['a matrix', '## Traceability\n\n| REQ-9 | Design 4 |'],
  ['a summary', '| REQ-1 | Fares in short |\n\n- REQ-1: Fares in short'],
])('takes no id in %s for a definition', (_, text) => {
  const { criteria, findings } = readText(`## REQ-1 Fares\n\n${text}\n`);
  expect([criteria.map(({ id, line }) => [id, line]), findings]).toEqual([[['REQ-1', 1]], []]);
});

describe('the setting', () => {
  const settingsOf = (text: string) => readSettings({ path: 'tracebench.yaml', text }).requirements;

  it('may be one entry, with single texts or a folder', () => {
    const yaml = 'requirements:\n  files: .\\notes\n  ids: [SYS.#, "ТР-#"]\n';
    const text = '- SYS.1.2: Locks\n- SYSx1: No id\n- ТР-3: Звонок\n';
    expect(read({ 'tracebench.yaml': yaml, 'notes/a/b.md': text, 'c.md': text }).ids).toEqual([
      'SYS.1.2',
      'ТР-3',
    ]);
  });

  it.each([
    ['requirements:\n  - docs/a.md\n', 2, 'must have `files` and `ids`'],
    ['requirements:\n  - files: a.md\n', 2, 'has no `ids`'],
    ['requirements:\n  - files: a.md\n    id: REQ-#\n', 3, '`id` is not a setting'],
    ['requirements:\n  - files: a.md\n    ids:\n      - REQ-#\n      - REQ-\\d+\n', 5, 'is not a mask'],
    ['requirements:\n  - files: a.md\n    ids: "#"\n', 3, 'is not a mask'],
    ['requirements:\n  - ids: REQ-#\n    files: /docs/a.md\n', 3, 'must be relative'],
  ])('refuses %j', (text, line, words) => {
    const data = expect.objectContaining({
      file: 'tracebench.yaml',
      line,
      message: expect.stringContaining(words),
    });
    expect(() => settingsOf(text)).toThrow(expect.objectContaining({ data }));
  });
});

describe('a guess', () => {
  const list = (prefix: string, text = 'It shall work') =>
    [1, 2, 3].map((n) => `- ${prefix}${n}: ${text}\n`).join('');

  it('is a setting that reads what it counted', () => {
    const files = {
      'docs/SRS (draft).md': list('HIRE-') + list('SHA-'),
      'REQUIREMENTS.md': list('REQ_00', 'Fares') + '- REQ_004: Docks\n',
    };
    const guesses = guessIdSettings(sourceFiles(files));
    expect(guesses).toEqual([
      { files: ['REQUIREMENTS.md'], ids: ['REQ_#'], count: 4, example: 'REQ_001' },
      { files: ['docs/SRS ?draft?.md'], ids: ['HIRE-#'], count: 3, example: 'HIRE-1' },
    ]);
    const yaml = JSON.stringify({ requirements: guesses.map(({ files, ids }) => ({ files, ids })) });
    expect(read({ ...files, 'tracebench.yaml': yaml }).ids).toHaveLength(7);
  });

  it('passes over standards, advisories, tickets and lone ids', () => {
    const files = {
      'docs/requirements.md': `${list('UTF-') + list('CVE-2026-') + list('RFC-')}- REQ-1: It shall work\n`,
      'docs/how-to.md': list('REQ-').replace(/^-/gm, '    -'),
      'docs/examples.md': list('REQ-').repeat(2),
      'CHANGELOG.md': list('REQ-'),
      'README.md': list('HIRE-', 'Fixed the bell'),
      'node_modules/a/requirements.md': list('REQ-'),
    };
    expect(guessIdSettings(sourceFiles(files))).toEqual([]);
  });
});
