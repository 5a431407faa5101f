import type { SqlValue } from 'sql.js';
import type { Assessment } from '../../core/assessment';
import type { Basis, Result, State } from '../../core/evidence/types';
import { isTraceLink, type Link, type LinkKind } from '../../core/model/link';
import { isCheck, type Role, type TraceNode } from '../../core/model/node';

export interface NodeView {
  key: string;
  id: string;
  kind: string;
  role: Role;
  title: string;
  file: string;
  line: number;
  scope: string;
  live: boolean;
  /** A check's own state; for anything else, the worst state below it. */
  state: State;
  /** These are present on checks only, and `basis` only once there is a result. */
  result?: Result;
  basis?: Basis;
  /** Present when only the exit code of its suite speaks for it. */
  suiteLevel?: boolean;
  stale?: boolean;
  proved?: boolean;
  negative?: boolean;
}

export interface LinkView {
  from: string;
  to: string;
  kind: LinkKind;
  resolved: boolean;
  /** Part of the trace chain, pointing up towards the contract. */
  trace: boolean;
}

export function nodeView(node: TraceNode, assessment: Assessment): NodeView {
  const { key, id, kind, role, title, file, line, scope, live } = node;
  const view: NodeView = {
    key,
    id,
    kind,
    role,
    title,
    file,
    line,
    scope,
    live,
    state: assessment.stateOf(node),
  };
  if (!isCheck(node)) return view;
  const { result, basis, suiteLevel, stale, proved } = assessment.evidenceOf(node);
  view.result = result;
  if (basis !== undefined) view.basis = basis;
  if (suiteLevel !== undefined) view.suiteLevel = suiteLevel;
  return Object.assign(view, { stale, proved, negative: node.check.negative });
}

/** Links that differ only in their line or statement are one. */
export function linkViews(links: readonly Link[]): LinkView[] {
  const views: LinkView[] = [];
  const byOrigin = new Map<string, Set<string>>();
  for (const { from, to, kind, resolved } of links) {
    const made = byOrigin.get(from) ?? new Set();
    const name = `${kind}${resolved ? ' ' : '?'}${to}`;
    if (!made.has(name)) views.push({ from, to, kind, resolved, trace: isTraceLink(kind) });
    byOrigin.set(from, made.add(name));
  }
  return views;
}

export function searchedWords({ key, title, body }: TraceNode): { heading: string; text: string } {
  const heading = `${key} ${title}`.toLowerCase();
  return { heading, text: `${heading} ${body.toLowerCase()}` };
}

const toSql = (value: string | number | boolean | undefined): SqlValue =>
  typeof value === 'boolean' ? Number(value) : (value ?? null);

const NODE_COLUMNS = [
  ...(['key', 'id', 'kind', 'role', 'title', 'file', 'line', 'scope', 'live'] as const),
  ...(['state', 'result', 'basis', 'suiteLevel', 'stale', 'proved', 'negative'] as const),
];

export const nodeRow = (view: NodeView, position: number): SqlValue[] => [
  position,
  ...NODE_COLUMNS.map((column) => toSql(view[column])),
];

export const linkRow = ({ from, to, kind, resolved }: Link): SqlValue[] =>
  [from, to, kind, resolved, isTraceLink(kind)].map(toSql);
