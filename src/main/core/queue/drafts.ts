/** What a decision calls for, for its owner to complete. */
import { CRITERION_TAG } from '../audit/message';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { escaped } from '../reports/markdown';
import { fenced } from '../runs/markdown';
import { oneLine, partsOf } from '../text/blocks';
import { scanLines } from '../text/markdown';
import { adaptsOf, claimsOf } from './context';
import type { QueuedFailure } from './queue';

export interface DraftText {
  text: string;
  /** The file in which the change is made. */
  file?: string;
}

const observed = ({ id, gist }: QueuedFailure) => `${escaped(id)} fails${gist ? `: ${escaped(gist)}` : '.'}`;

export function findingDraft(graph: Graph, failure: QueuedFailure, note = '', unsaved = ''): DraftText {
  const [adapt] = adaptsOf(graph, failure);
  const saved = (adapt ? graph.sources(adapt, 'part-of') : []).map(({ id }) => id);
  const numbers = [...saved, ...(unsaved.match(/\bB-\d+/g) ?? [])].map((id) =>
    Number(/\d+$/.exec(id)?.[0] ?? 0),
  );
  const { id = '', title = '', body = '' } = failure.diagnosis?.clause ?? {};
  const lines = [
    `### B-${String(Math.max(0, ...numbers) + 1).padStart(3, '0')}: contradiction — ${oneLine(title)}`,
    '',
    '- Status: open',
    '- Category: contradiction',
    `- TZ section: ${id.startsWith('TZ') ? id.slice(id.indexOf(' ') + 1) : id}`,
    `- Description: The contract says: "${oneLine(body)}" Our reading leads to another result. ${observed(failure)} ${escaped(note)}`.trim(),
  ];
  return { text: `${lines.join('\n')}\n`, file: adapt?.file };
}

/** At the end of the ADAPT's backward findings, or in a new section of them. */
export function withFinding(adapt: string, finding: string): string {
  const lines = adapt.split('\n');
  const [section] = partsOf(scanLines(adapt), /^(?:backward[- ]findings|обратные находки)$/i);
  if (!section) return `${adapt.trimEnd()}\n\n## Backward findings\n\n${finding}`;
  const end = section.lines.findLast(({ text }) => text)?.number ?? section.line;
  return [...lines.slice(0, end), '', finding.trimEnd(), ...lines.slice(end)].join('\n');
}

function changeDraft(
  heading: string,
  subject: TraceNode | undefined,
  failure: QueuedFailure,
  note: string | undefined,
  steps: string[],
): DraftText {
  const now = subject?.check ? subject.check.criteria.pass : subject?.body;
  const blocks = [
    `# ${heading}`,
    observed(failure),
    ...(now ? ['## As it is', fenced(now)] : []),
    '## Why it must change',
    note ? escaped(note) : 'To be written.',
    '## How',
    steps.map((step) => `- ${step}`).join('\n'),
  ];
  return { text: `${blocks.join('\n\n')}\n`, file: subject?.file };
}

export const testChangeDraft = (failure: QueuedFailure, note?: string): DraftText =>
  changeDraft(`${CRITERION_TAG} Correct ${escaped(failure.id)}`, failure.check, failure, note, [
    'Change the test in a commit of its own, with no implementation in it.',
    `Put ${CRITERION_TAG} in its subject, and have someone else add an Approved-by trailer.`,
    'Show that the corrected test can still fail: "tracebench prove".',
  ]);

export function claimChangeDraft(graph: Graph, failure: QueuedFailure, note?: string): DraftText {
  const [claim] = claimsOf(graph, failure);
  return changeDraft(`Change ${escaped(claim?.id ?? 'the requirement')}`, claim, failure, note, [
    'Issue it as a new version, and have that approved.',
    'Then bring its tests up to that version. "tracebench links" lists them.',
  ]);
}
