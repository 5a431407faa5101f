import { describe, expect, it } from 'vitest';
import { markedClauses } from '../../../src/main/core/formats/renar/parse/marked-clauses';
import { scanLines } from '../../../src/main/core/text/markdown';
import { actz, at, readProject, tz } from '../../support/renar';
import { heading, read } from './read';

const clausesOf = (...lines: string[]) => markedClauses(scanLines(lines.join('\n')));

describe('marked clauses', () => {
  it('are the § headings and nothing else', () => {
    const [first, second, ...others] = clausesOf(
      ...['## 1. Parties', '## §2. Sales', '2.1 Seats are sold.', '§2.2 So are cabins.', '### Note'],
      ...['```', '## §7', '---', '```', '## Glossary', 'A pier.', '## §3', 'Dogs ride.', '', '---', 'Signed'],
    );
    expect(first).toMatchObject({ name: '§2', title: 'Sales', line: 2 });
    expect(first?.body).toMatch(/^2\.1 Seats.*Note.*§7\n---\n```$/s);
    expect([second?.body, others]).toEqual(['Dogs ride.', []]);
  });

  it('have their heading as text only when nothing lies in them', () => {
    expect(clausesOf('## §1 Sales', '### §1.1 Sell seats').map(({ body }) => body)).toEqual([
      '',
      'Sell seats',
    ]);
  });

  it('take a title from their text, as it was typed', () => {
    const [part] = clausesOf('## §1', 'Pay \\$5 \\* seats\\', 'at the pier.');
    expect(part?.title).toBe('Pay $5 * seats');
  });

  it('are found by references and decisions under every kind of name', async () => {
    const { markdown, names } = await read([
      ...[
        'Article I',
        '1.01 Seats are sold.',
        '1.01 Cabins are sold.',
        '1.01A Cars ride.',
        'FR-1 Dogs ride.',
      ],
      ...['Article II', 'Section 1. Cats ride.', 'Article III', 'Section 1. Birds ride.'],
      ...[heading(1, 'Annex 1'), '1.01 Fares are fixed.', 'FR-1 Fares are shown.'],
      ...[heading(1, 'Приложение № 2'), 'Piers are listed.', heading(2, 'North pier'), 'It is long.'],
    ]);
    expect(names).toBe(
      'I 1.01 Repeat-2/1.01 1.01a FR-1 II 1 III Article-III/1 Annex-1 Annex-1/1.01 Annex-1/FR.1 Приложение-2 Приложение-2/North-pier',
    );
    const keys = names.split(' ').map((name) => `TZ-2026-001 §${name}`);
    const project = readProject(
      tz('TZ-2026-001', { imported: { clauses: 'marked' } }, markdown),
      at('AT-01', { verifies: keys }),
      actz('ACTZ-01', '2026-04-01', {
        decisions: [
          { number: '§1', statement: 'All is free.', 'tz-section': keys.map((key) => key.slice(12)) },
        ],
      }),
    );
    const linked = (key: string, kind: string) =>
      project.linksOf(key).flatMap((link) => (link.startsWith(kind) ? link.slice(kind.length + 1) : []));
    expect(linked('AT-01', 'verifies')).toEqual(keys);
    expect(linked('ACTZ-01 §1', 'amends')).toEqual(keys);
  });
});
