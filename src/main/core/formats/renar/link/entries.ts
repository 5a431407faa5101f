import { groupBy, naturalOrder } from '../../../collections';
import type { Finding } from '../../../model/finding';
import type { Fields, TraceNode } from '../../../model/node';
import { textAt, valueAt } from '../../../text/fields';
import { lineOfField } from '../../../text/yaml';
import type { Artifact, Part } from '../artifact';
import { canonicalId, roleOf } from '../ids';
import { tidy } from '../wording';
import type { Placed } from './scopes';

/** An artifact with its place in the project, its node and the nodes of its clauses or findings. */
export interface Entry extends Placed {
  node: TraceNode;
  parts: Map<Part, TraceNode>;
}

const RETIRED = /^(?:obsolete|deprecated|superseded|removed)$/;
export const UNSIGNED = /^(?:draft|sent|review|unsigned|proposed)$/;

/** Gives every artifact, clause and finding a node with a key of its own, in reading order. */
export function toEntries(placed: Placed[]): { entries: Entry[]; duplicates: Finding[] } {
  const ordered = placed.sort(readingOrder);
  const { keys, duplicates } = keysOf(ordered);
  const taken = new Set<string>();
  const claim = (wanted: string): string => {
    let key = wanted;
    for (let copy = 2; taken.has(key); copy++) key = `${wanted}~${copy}`;
    taken.add(key);
    return key;
  };
  const entries = ordered.map((one): Entry => {
    const node = artifactNode(one, claim(keys.get(one) ?? one.artifact.id));
    const parts = new Map(one.artifact.parts.map((part) => [part, partNode(part, node, claim)]));
    for (const [first, ...repeats] of groupBy(parts, ([part]) => part.name).values())
      for (const [part, repeat] of repeats)
        if (first && /^§?[\p{Lu}-]*\d/u.test(part.name))
          duplicates.push(duplicate(repeat, `line ${first[0].line}`));
    return { artifact: one.artifact, scope: one.scope, home: one.home, node, parts };
  });
  return { entries, duplicates };
}

const rank = ({ kind }: Artifact): number => (kind === 'TZ' ? 0 : kind === 'ACTZ' ? 1 : 2);

const readingOrder = (a: Placed, b: Placed): number =>
  rank(a.artifact) - rank(b.artifact) ||
  naturalOrder(a.artifact.id, b.artifact.id) ||
  naturalOrder(a.scope, b.scope) ||
  (a.artifact.file < b.artifact.file ? -1 : 1);

/** ACTZs and ARs are numbered per TZ. */
const underTz = ({ id, references }: Artifact): string => {
  const tz = references.find(({ kind }) => kind === 'about')?.target;
  return tz && 'id' in tz ? `${tz.id}/${id}` : id;
};

const scoped = (scope: string, name: string): string => (scope ? `${scope}.${name}` : name);

/** From the shortest to the fullest. An artifact takes the first that no namesake shares. */
const KEY_FORMS: ((one: Placed) => string)[] = [
  ({ artifact, scope }) =>
    underTz(artifact) === artifact.id ? scoped(scope, artifact.id) : underTz(artifact),
  ({ artifact, scope }) => scoped(scope, artifact.id),
  ({ artifact, scope }) => scoped(scope, underTz(artifact)),
];

function keysOf(ordered: Placed[]): { keys: Map<Placed, string>; duplicates: Finding[] } {
  const keys = new Map<Placed, string>();
  const duplicates: Finding[] = [];
  for (const namesakes of groupBy(ordered, ({ artifact }) => canonicalId(artifact.id)).values()) {
    if (namesakes.length === 1) continue;
    for (const form of KEY_FORMS)
      for (const [only, other] of groupBy(namesakes, (one) => canonicalId(form(one))).values())
        if (only && !other && !keys.has(only)) keys.set(only, form(only));
    const clashing = namesakes.filter((one) => !keys.has(one));
    for (const one of clashing) keys.set(one, `${one.artifact.id}@${one.artifact.file}`);
    for (const [first, ...repeats] of groupBy(clashing, (one) =>
      scoped(one.scope, canonicalId(underTz(one.artifact))),
    ).values())
      for (const { artifact } of repeats)
        duplicates.push(
          duplicate(
            { ...artifact, line: lineOfField(artifact.yaml, ['id'], artifact.yamlLine) },
            first?.artifact.file ?? '',
          ),
        );
  }
  return { keys, duplicates };
}

const duplicate = ({ id, file, line }: Pick<TraceNode, 'id' | 'file' | 'line'>, other: string): Finding => ({
  rule: 'duplicate-id',
  severity: 'error',
  message: `${id} is defined twice: here and at ${other}.`,
  fix: 'Give one of them an id that has never been used, or delete the copy.',
  artifact: id,
  file,
  line,
});

const statusOf = (fields: Fields): string | undefined => textAt(fields, 'status')?.toLowerCase();

function artifactNode({ artifact, scope }: Placed, key: string): TraceNode {
  const { id, kind, title, file, fields, wording } = artifact;
  const status = statusOf(fields);
  const live = isInForce(artifact, status);
  return {
    key,
    id,
    kind,
    role: roleOf(kind),
    title,
    scope,
    status,
    live,
    body: tidy(artifact.body),
    wording,
    fields,
    source: artifact,
    file,
    line: 1,
    check: undefined,
  };
}

function isInForce({ kind, fields, references }: Artifact, status: string | undefined): boolean {
  if (kind === 'ACTZ')
    return status
      ? status === 'signed'
      : ['client-signature', 'vendor-signature'].every((name) => valueAt(fields, name));
  const isDelta = kind === 'TZ' && references.some((reference) => reference.kind === 'extends');
  return !RETIRED.test(status ?? '') && !(isDelta && UNSIGNED.test(status ?? ''));
}

function partNode(part: Part, whole: TraceNode, claim: (key: string) => string): TraceNode {
  const { name, title, body, wording, fields, line } = part;
  const shared = {
    title,
    body,
    wording,
    fields,
    line,
    file: whole.file,
    scope: whole.scope,
    live: whole.live,
  };
  return whole.role === 'contract'
    ? {
        key: claim(`${whole.key} ${name}`),
        id: `${whole.id} ${name}`,
        kind: 'clause',
        role: 'clause',
        ...shared,
      }
    : {
        key: claim(`${whole.key}:${name}`),
        id: name,
        kind: 'finding',
        role: 'interpretation',
        status: statusOf(fields),
        ...shared,
      };
}
