/** The appendices of evidence: rounds, runs, hashes and trial sheets. */
import { linesFrom } from '../../documents/from-markdown';
import type { Block, Text } from '../../documents/model';
import type { TrialSheet } from '../../evidence/trial-sheet';
import { shortId } from '../../runs/history';
import { OUTCOMES } from '../outcome';
import { code, muted, outcomeOf, paragraph, tableOf, type Context, type Sheet } from './context';

export function recordTables({ words, day, rounds, runs, hashes, codeFingerprint }: Context): Sheet[] {
  const tallyOf = ({ tally }: (typeof rounds)[number]) =>
    OUTCOMES.flatMap((outcome) =>
      tally[outcome] > 0 ? `${words.outcome[outcome]}: ${tally[outcome]}` : [],
    ).join('\n');
  const commitsOf = ({ repositories }: (typeof runs)[number]): Text => [
    ...code(repositories.flatMap(({ commit }) => commit?.slice(0, 10) ?? []).join('\n')),
    ...(repositories.some(({ clean }) => !clean) ? muted(`\n${words.uncommitted}`) : []),
  ];
  return [
    {
      name: words.rounds,
      ...tableOf(
        [
          [words.name, 24],
          [words.date, 14],
          [words.build, 14],
          [words.revision, 28],
          [words.asTheyRan, 20],
        ],
        rounds.map((round) => [
          round.name,
          day(round.at),
          round.build,
          code(round.revisions.join('\n')),
          tallyOf(round),
        ]),
      ),
    },
    {
      name: words.runs,
      ...tableOf(
        [
          [words.run, 12],
          [words.date, 14],
          [words.basis, 17],
          [words.commit, 17],
          [words.outputHash, 40],
        ],
        runs.map((run) => [
          code(shortId(run)),
          day(run.startedAt),
          words.bases[run.basis],
          commitsOf(run),
          code(run.outputSha256),
        ]),
      ),
    },
    {
      name: words.hashes,
      ...tableOf(
        [
          [words.item, 22],
          [words.wordingHash, 78],
        ],
        [
          ...hashes.documents,
          { id: words.trials, sha256: hashes.trials },
          { id: words.code, sha256: codeFingerprint },
        ].map(({ id, sha256 }) => [id, code(sha256)]),
      ),
    },
  ];
}

/** A sheet says what was seen on its day, which is not to say that it still holds. */
function entriesOf(context: Context, sheet: TrialSheet): [string, Text][] {
  const { words, day, rounds } = context;
  const isCurrent = !sheet.voided && context.trialOf(sheet.key)?.sheet?.sheet === sheet.sheet;
  const outcome = sheet.result === 'fail' ? 'failed' : 'witnessed';
  const stands = isCurrent && context.trialOf(sheet.key)?.outcome === outcome;
  return [
    [words.round, rounds.find(({ id }) => id === sheet.round)?.name ?? ''],
    [words.date, day(sheet.at)],
    [words.build, sheet.build],
    [words.steps, linesFrom(sheet.steps)],
    [words.expected, linesFrom(sheet.expected)],
    [words.observed, sheet.note],
    [words.result, stands ? outcomeOf(context, outcome) : words.outcome[outcome]],
    [words.performedBy, sheet.by],
    [words.witness, sheet.witness],
    [words.voided, sheet.voided ? `${sheet.voided.reason} (${sheet.voided.by})` : ''],
  ];
}

export function sheetBlocks(context: Context): Block[] {
  const { words, sheets, screenshots, trialOf } = context;
  return sheets.flatMap((sheet): Block[] => [
    { kind: 'heading', level: 2, text: `${sheet.id} ${trialOf(sheet.key)?.title ?? ''}`.trim() },
    { kind: 'facts', rows: entriesOf(context, sheet).filter(([, value]) => value !== '') },
    ...sheet.screenshots.map((name, at): Block => {
      const picture = screenshots.get(name);
      const caption = `${sheet.id}: ${words.screenshot.toLowerCase()} ${at + 1}`;
      return picture ? { kind: 'picture', picture, caption } : paragraph(muted(words.screenshotLost));
    }),
  ]);
}

export function sheetsTable(context: Context): Sheet {
  const { words, sheets } = context;
  const entries = sheets.map((sheet): [string, Text][] => [
    [words.trial, sheet.id],
    ...entriesOf(context, sheet),
  ]);
  const isLong = (title: string) => [words.steps, words.expected, words.observed].includes(title);
  return {
    name: words.sheets,
    ...tableOf(
      (entries[0] ?? []).map(([title]) => [title, isLong(title) ? 3 : 1]),
      entries.map((row) => row.map(([, value]) => value)),
    ),
  };
}
