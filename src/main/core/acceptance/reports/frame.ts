/** What the three reports share: page one, the warning on every page, and the signatures. */
import type { Block, Document, Text } from '../../documents/model';
import { OUTCOMES } from '../outcome';
import { code, heading, muted, paragraph, type Context } from './context';
import type { ReportKind } from './facts';

export const VERDICT_TONES = { pass: 'passed', fail: 'failed', unknown: 'stale' } as const;

export function frameOf(context: Context, kind: ReportKind): Omit<Document, 'cover' | 'body' | 'sheets'> {
  const { words, settings, logo, inner, day, today } = context;
  const title = words.title[kind];
  const about = [settings.project, day(today), inner && words.internalEdition].filter(Boolean).join(' · ');
  return {
    language: settings.language,
    paper: settings.paper,
    title,
    subtitle: about,
    logo,
    footer: `${title} · ${about}`,
    coverName: words.summary,
  };
}

/** Nothing that a user sets bears on this. */
export function warningOf({
  words,
  verdict,
  standing: { tally, documents },
  defects,
  clausesWord,
}: Context): Document['warning'] {
  const counts = (['failed', 'stale', 'untested'] as const)
    .filter((outcome) => tally[outcome] > 0)
    .map((outcome) => `${words.outcome[outcome].toLowerCase()} ${tally[outcome]}`);
  const text = [
    verdict !== 'pass' && words.gateNotPassed,
    ...documents.map(({ id, unsigned }) => unsigned && words.unsigned(id)),
    counts.length > 0 && `${clausesWord}: ${counts.join(', ')}.`,
    defects.length > 0 && `${words.defects}: ${defects.length}.`,
  ].filter(Boolean);
  if (text.length === 0) return undefined;
  return { text: text.join(' '), tone: verdict === 'fail' || tally.failed > 0 ? 'failed' : 'stale' };
}

export const verdictOf = ({ words, verdict, cautions }: Context): Block => ({
  kind: 'verdict',
  tone: VERDICT_TONES[verdict],
  label: words.gate,
  title: words.verdict[verdict],
  text: `${cautions.withoutAcceptanceTests && verdict === 'pass' ? words.limit.withoutAcceptanceTests : words.verdictText[verdict]} ${words.verdictIsComputed}`,
});

export function particularsOf(context: Context, ...further: [string, Text][]): Block {
  const { words, settings, standing, rounds, day } = context;
  const round = rounds.at(-1);
  const ids = standing.documents.map(({ id }) => id);
  const rows: [string, Text | undefined][] = [
    [words.client, settings.client.name ?? muted(words.unnamed)],
    [words.vendor, settings.vendor.name ?? muted(words.unnamed)],
    [words.contract, (ids.length > 6 ? [...ids.slice(0, 4), '…', ...ids.slice(-1)] : ids).join(', ')],
    [words.revision, standing.revisions.length > 0 ? code(standing.revisions.join('\n')) : undefined],
    [words.commit, commitsOf(context)],
    [words.round, round && `${round.name} · ${day(round.at)} · ${words.build.toLowerCase()} ${round.build}`],
    ...further,
  ];
  return { kind: 'facts', rows: rows.flatMap(([label, value]) => (value ? [[label, value] as const] : [])) };
}

const commitsOf = ({ words, repositories }: Context): Text =>
  repositories.flatMap(({ path, commit, clean }, at) => [
    ...(repositories.length > 1 ? [{ text: `${at > 0 ? '\n' : ''}${path}: ` }] : []),
    ...(commit ? code(commit) : muted(words.noCommit)),
    ...(commit && !clean ? [{ text: ' ' }, { text: words.uncommitted, tone: 'stale' as const }] : []),
  ]);

export const chartOf = ({ words, standing: { tally }, clausesWord }: Context): Block => ({
  kind: 'chart',
  title: `${clausesWord}: ${OUTCOMES.reduce((sum, outcome) => sum + tally[outcome], 0)}`,
  parts: OUTCOMES.map((outcome) => ({ label: words.outcome[outcome], count: tally[outcome], tone: outcome })),
});

export const signaturesOf = ({ words, settings }: Context, lead: string): Block[] => [
  heading(1, words.signatures),
  paragraph(lead, true),
  {
    kind: 'signatures',
    parties: (['client', 'vendor'] as const).map((side) => {
      const { name, position, signatory } = settings[side];
      return {
        role: words[side],
        details: [name, position, signatory].filter((detail) => detail !== undefined),
        lines: [...(signatory ? [] : [words.fullName]), words.signature, words.date],
      };
    }),
  },
];
