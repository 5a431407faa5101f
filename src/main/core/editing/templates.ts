/** The files of new artifacts. What only their author can say is left blank, so that `check` asks for it. */
import { hasOwnText } from '../contract-clauses';
import { Failure } from '../failure';
import type { TraceNode } from '../model/node';
import { statementsIn } from '../rules/statement/statements-in';
import type { Subject } from '../rules/subject';
import { oneLine } from '../text/blocks';
import { mapAt, textAt } from '../text/fields';
import { writeBlock, type NewFields } from '../text/write-yaml';

export interface Wanted {
  kind: string;
  title: string;
  /** What it verifies or comes from. */
  above?: TraceNode;
  statement?: number;
}

const TEST_SECTIONS = ['Preconditions', 'Steps', 'Pass criterion', 'Fail criterion'];
const CLAIM_ROLES = ['goal', 'requirement', 'specification'];

const TEMPLATES: Record<
  string,
  { folder: string; sections: string[]; above: string[]; needsAbove?: string }
> = {
  BR: { folder: 'br', sections: ['Need', 'Success criteria', 'Context'], above: ['clause'] },
  SR: { folder: 'sr', sections: ['Requirement', 'Behavior'], above: ['clause', 'goal', 'requirement'] },
  SPEC: {
    folder: 'specs',
    sections: ['Purpose', 'Scope', 'Link to requirements', 'Link to other SPEC', 'Verification'],
    above: ['clause'],
  },
  TR: {
    folder: 'tr',
    sections: ['Goal', 'Acceptance Criteria', 'Scope'],
    above: ['requirement'],
    needsAbove: 'the SR that it implements',
  },
  TC: {
    folder: 'tests',
    sections: ['Context', ...TEST_SECTIONS, 'Postconditions', 'Out of scope'],
    above: CLAIM_ROLES,
    needsAbove: 'the BR, SR or SPEC that it verifies',
  },
  AT: {
    folder: 'at',
    sections: ['The effective-TZ clause', ...TEST_SECTIONS, 'Out of scope'],
    above: ['clause'],
    needsAbove: 'the clause that it verifies',
  },
};

/** `taken` holds every name that is, or ever was, an id or a file of the project. A TC or an AT comes with its negative pair. */
export function newArtifacts(
  subject: Subject,
  wanted: Wanted,
  taken: readonly string[],
): { id: string; path: string; text: string }[] {
  const { kind, above } = wanted;
  const template = TEMPLATES[kind.replace(/^SPEC-.*/, 'SPEC')];
  if (!template)
    throw new Failure(
      'invalid-input',
      `There is no template for ${kind}.`,
      'Choose BR, SR, TR, TC, AT or a type of SPEC.',
    );
  if (above ? !template.above.includes(above.role) : template.needsAbove)
    throw new Failure(
      'invalid-input',
      above ? `A new ${kind} cannot go under ${above.id}.` : `A new ${kind} must be linked.`,
      `Give ${template.needsAbove ?? 'a clause of the contract'}.`,
    );

  const sibling = nearestSibling(subject, kind, above);
  const folder = folderFor(subject, template.folder, sibling);
  const ids = nextIds(kind, taken, kind === 'TC' || kind === 'AT' ? 2 : 1);
  return ids.map((id, at) => {
    const partner = ids[1 - at];
    const title = at === 0 ? oneLine(wanted.title) : `${oneLine(wanted.title)}: the negative case`;
    const slug = slugOf(title);
    const model = above?.fields.scope ? above : sibling;
    const fields = {
      id,
      title,
      type: kind,
      slug,
      level: textAt(model?.fields, 'level') ?? 'system',
      scope: mapAt(model?.fields, 'scope'),
      status: subject.edition === '1.0' || kind === 'AT' || kind === 'TR' ? 'draft' : undefined,
      ...(partner ? testFields(subject, wanted, at === 1, partner, sibling) : claimFields(subject, wanted)),
    };
    const filled = {
      ...quotations(subject, wanted),
      'Out of scope': partner && `What ${partner} covers.`,
    } as Record<string, string | undefined>;
    const body = template.sections
      .map((heading) => `## ${heading}\n\n${filled[heading] ? `${filled[heading]}\n\n` : ''}`)
      .join('');
    return {
      id,
      path: `${folder}${partner || !slug ? id : `${id}-${slug}`}.md`,
      text: `---\n${writeBlock(fields, '  ').join('\n')}\n---\n\n${body.trimEnd()}\n`,
    };
  });
}

export const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');

/** That of its sibling, or else the `usual` one beside the project's other folders. It ends in a slash. */
export function folderFor({ graph }: Subject, usual: string, sibling?: TraceNode): string {
  const root =
    graph.nodes
      .find(({ method }) => !method)
      ?.file.replace(/(?:^|(?<=\/))(?:tz|br|sr|tr|at|actz|adapt|ar|tests|specs)\/.*|[^/]*$/, '') ?? '';
  return sibling?.file.replace(/[^/]*$/, '') ?? `${root}${usual}/`;
}

export function nearestSibling({ graph }: Subject, kind: string, above?: TraceNode): TraceNode | undefined {
  const ofKind = graph.nodes.filter((node) => node.kind === kind);
  const beside = above ? graph.sources(above, 'verifies', 'parent', 'derives-from') : [];
  return (
    beside.findLast((node) => node.kind === kind) ??
    ofKind.findLast(({ scope }) => scope === above?.scope) ??
    ofKind.at(-1)
  );
}

export function nextIds(kind: string, taken: readonly string[], count: number): string[] {
  const own = new RegExp(`(?:^|[/.:])${kind}-(\\d+)`, 'i');
  const highest = taken
    .flatMap((name) => own.exec(name)?.[1] ?? [])
    .reduce((most, next) => (Number(next) > Number(most) ? next : most), '00');
  return Array.from(
    { length: count },
    (_, at) => `${kind}-${String(Number(highest) + at + 1).padStart(highest.length, '0')}`,
  );
}

function claimFields({ edition }: Subject, { kind, above }: Wanted): NewFields {
  const isClause = above?.role === 'clause';
  const inherited = kind === 'SR' ? mapAt(above?.fields, 'source') : undefined;
  return {
    version: edition === '1.0' && kind !== 'TR' ? '1.0' : undefined,
    owner: null,
    parent: above && !isClause ? { id: above.id } : undefined,
    source: isClause ? { 'tz-section': above.id } : (inherited ?? { 'tz-section': null }),
  };
}

function testFields(
  { edition }: Subject,
  { kind, above, statement }: Wanted,
  negative: boolean,
  partner: string,
  sibling?: TraceNode,
): NewFields {
  const automation = { status: 'automated', kind: 'dynamic', location: null };
  const bench = textAt(sibling?.fields, 'environment-ref');
  if (kind === 'AT')
    return {
      negative,
      verifies: [above?.id ?? null],
      'tz-version': null,
      generator: { vendor: null, model: null },
      'environment-ref': bench,
      automation,
    };
  return {
    'tc-type': above?.role === 'goal' ? 'business' : 'system',
    negative,
    verifies: [
      {
        id: above?.key,
        statement: statement ?? 1,
        'requirement-version': edition === '1.0' ? textAt(above?.fields, 'version') : undefined,
      },
    ],
    'paired-with': [partner],
    'environment-ref': bench,
    automation,
  };
}

function quotations(subject: Subject, { kind, above, statement = 1 }: Wanted): Record<string, string> {
  if (kind === 'AT' && above && hasOwnText(above))
    return { 'The effective-TZ clause': above.body.trim().replace(/^/gm, '> ') };
  if (kind !== 'TC' || !above) return {};
  const statements = statementsIn(above);
  const text = statements[statement - 1]?.text;
  if (text === undefined && statement > 1)
    throw new Failure(
      'invalid-input',
      `${above.id} has no statement ${statement}.`,
      `It has ${statements.length}.`,
    );
  return text === undefined ? {} : { Context: `${above.id}, statement ${statement}:\n\n> ${text}` };
}
