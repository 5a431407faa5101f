/** Whether each link still points at the words against which it was last confirmed. */
import { groupBy } from '../collections';
import type { Hash } from '../evidence/fingerprint';
import { lazy, memoise } from '../memoise';
import type { Graph } from '../model/graph';
import type { Link, LinkKind } from '../model/link';
import { CITED_METHODS, type TraceNode } from '../model/node';
import { pinOf, type TracedLink } from './citation';
import type { ConfirmationRecord } from './confirmation';
import { addressed, essenceOf, normOf, saysTheSame, type Norm } from './norm';

/** A commit, or without `commit` a person's record. */
export interface Deed {
  by: string;
  at: string;
  commit?: string;
}

/** What git knows of a link. */
export interface LinkPast {
  /** False where history is absent, or ends before the link was made. */
  complete: boolean;
  /** The commit that made it or moved its pin, with its target then. Absent where that is as today. */
  made?: Deed & { norm: Norm };
  /** The last commit to change the text. Absent when today's is not committed. */
  changed?: Deed;
}

export interface LinkStanding extends TracedLink {
  state: 'sound' | 'suspect' | 'unknown';
  past: LinkPast;
  /** The last confirmation, with the text that it was for. */
  confirmed?: Deed & { text: string };
  text: () => string;
}

export type LinkStandings = ReadonlyMap<Link, LinkStanding>;

/** An amendment, an ADAPT and its findings record a moment, so their links are not expected to keep up. */
const WATCHED: readonly LinkKind[] = ['derives-from', 'follows', 'parent', 'implements', 'verifies'];

export const watchedLinks = (graph: Graph): TracedLink[] =>
  graph.links.flatMap((link) => {
    if (!link.resolved || !WATCHED.includes(link.kind)) return [];
    const [from, to] = [graph.node(link.from), graph.node(link.to)];
    // A link that a test cites, a person mapped or an import brought has no history of its own. Fingerprints watch it.
    if (from?.method === 'mapped' || CITED_METHODS.some((method) => method === from?.method)) return [];
    return from?.live && from.status !== 'done' && to?.live ? { link, from, to } : [];
  });

export const isConfirmedByPerson = (standing: LinkStanding | undefined): boolean =>
  standing?.state === 'sound' && standing.confirmed !== undefined && standing.confirmed.commit === undefined;

const nameOf = (...parts: (string | number | undefined)[]) => parts.join('\n');

interface LinkFacts {
  pastOf: (link: Link) => LinkPast;
  confirmations: readonly ConfirmationRecord[];
  hash: Hash;
}

export function weighLinks(graph: Graph, { pastOf, confirmations, hash }: LinkFacts): LinkStandings {
  const normToday = memoise((node: TraceNode) => normOf(graph, node));
  const recorded = groupBy(
    [...confirmations]
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .flatMap(({ by, at, targets }) =>
        targets.flatMap(({ links, ...target }) => links.map((link) => ({ ...target, ...link, by, at }))),
      ),
    ({ from, kind, to, statement }) => nameOf(from, kind, to, statement),
  );

  function weigh(traced: TracedLink): LinkStanding {
    const { from, kind, to, statement } = traced.link;
    const text = lazy(() => addressed(normToday(traced.to), statement));
    const past = pastOf(traced.link);
    const known = { ...traced, past, text };
    // A pin that has moved since is a later confirmation.
    const record = recorded
      .get(nameOf(from, kind, to, statement))
      ?.findLast(({ pin }) => pin === pinOf(traced));
    const byPerson = record && { by: record.by, at: record.at, text: record.text };
    if (record && record.sha256 === hash(essenceOf(text())))
      return { ...known, state: 'sound', confirmed: byPerson };

    const { made } = past;
    if (byPerson && !(made && Date.parse(made.at) > Date.parse(byPerson.at)))
      return { ...known, state: 'suspect', confirmed: byPerson };
    const confirmed = made && {
      by: made.by,
      at: made.at,
      commit: made.commit,
      text: addressed(made.norm, statement),
    };
    if (confirmed && !saysTheSame(confirmed.text, text())) return { ...known, state: 'suspect', confirmed };
    return { ...known, state: past.complete ? 'sound' : 'unknown', confirmed };
  }
  return new Map(watchedLinks(graph).map((traced) => [traced.link, weigh(traced)]));
}

export function confirmationOf(standings: LinkStanding[], { by, at }: Deed, hash: Hash): ConfirmationRecord {
  const byTarget = groupBy(standings, ({ link }) => nameOf(link.to, link.statement));
  const targets = [...byTarget.values()].flatMap((group) =>
    group.slice(0, 1).map(({ link: { to, statement }, text }) => ({
      to,
      statement,
      sha256: hash(essenceOf(text())),
      text: text(),
      links: group.map((one) => ({ from: one.link.from, kind: one.link.kind, pin: pinOf(one) })),
    })),
  );
  return { by, at, targets };
}

/** When and by whom, as in "in 1a2b3c4 by Architect on 2026-05-14". */
export const deedText = ({ by, at, commit }: Deed): string =>
  `${commit ? `in ${commit.slice(0, 7)} ` : ''}by ${by} on ${at.slice(0, 10)}`;
