import { randomBytes } from 'node:crypto';
import { posix } from 'node:path';
import { isMappable } from '../../core/acceptance/exemption';
import { hasOwnText } from '../../core/contract-clauses';
import { mappingFingerprint } from '../../core/mapping/fingerprint';
import { Failure } from '../../core/failure';
import { titleOf } from '../../core/mapping/checks';
import type { Mapping } from '../../core/mapping/record';
import { findNode } from '../../core/model/find-node';
import type { Graph } from '../../core/model/graph';
import type { TraceNode } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { parseLocation } from '../../core/testing/location';
import { findTestSpan } from '../../core/testing/test-code';
import { sha256 } from '../files/hash';
import { mappings } from '../records/dated';
import { codeFolders, type Snapshot } from '../workspace/snapshot';
import type { Workspace } from '../workspace/workspace';
import { testFinderOf } from './finder';

/** A clause with words of its own, or a requirement that brings no checks with it. */
export function mappableClaim(graph: Graph, id: string): TraceNode {
  const claim = findNode(graph, id);
  const refuse = (problem: string, next: string) =>
    new Failure('invalid-input', `${claim.id} ${problem}.`, next, claim);
  if (!isMappable(claim) || !claim.live)
    throw refuse(
      'is not a clause of the contract in force, nor a requirement on the worksheet',
      'Name one that is.',
    );
  if (claim.role === 'clause' && !hasOwnText(claim))
    throw refuse('is only a heading', 'It needs no test and no mark. Take the clauses under it.');
  return claim;
}

interface Wanted extends Pick<Mapping, 'check' | 'negative' | 'by'> {
  claims: string[];
}

/** Linking what is linked already confirms it for today's wording. */
export async function link(
  { records }: Workspace,
  snapshot: Snapshot,
  { claims, negative, by, ...wanted }: Wanted,
) {
  const { graph } = snapshot;
  const nodes = new Set(claims.map((id) => mappableClaim(graph, id)));
  const check = typeof wanted.check === 'string' ? await locationOf(snapshot, wanted.check) : wanted.check;
  const nameOf = (one: Mapping['check']) => (typeof one === 'string' ? one : one.title);
  const at = new Date().toISOString();
  const made = Array.from(nodes, (node): Mapping => {
    const same = snapshot.mappings.find(
      (one) => one.claim === node.key && nameOf(one.check) === nameOf(check),
    );
    const id = same?.id ?? randomBytes(4).toString('hex');
    return {
      id,
      claim: node.key,
      fingerprint: mappingFingerprint(graph, node, sha256),
      check,
      negative,
      by,
      at,
    };
  });
  return {
    claims: Array.from(nodes, ({ id }) => id),
    title: titleOf(check),
    file: await mappings.store(records, { at, mappings: made }),
  };
}

/** `ids` are those of links, of the checks that they make, or of claims, which stand for all of their links. */
export async function revise(
  { records }: Workspace,
  snapshot: Snapshot,
  { ids, withdraw, by }: { ids: string[]; withdraw: boolean; by: string },
) {
  const { graph } = snapshot;
  const at = new Date().toISOString();
  const revised = [...new Set(ids.flatMap((id) => linksNamed(snapshot, id)))].map(
    ({ id, claim, check, negative, fingerprint }): Mapping => ({
      ...{ id, claim, check, negative, by, at },
      ...(withdraw
        ? { fingerprint, withdrawn: true }
        : { fingerprint: mappingFingerprint(graph, mappableClaim(graph, claim), sha256) }),
    }),
  );
  return {
    titles: revised.map(({ check }) => titleOf(check)),
    file: await mappings.store(records, { at, mappings: revised }),
  };
}

function linksNamed({ graph, mappings: all }: Snapshot, name: string): Mapping[] {
  const standing = all.filter(({ withdrawn }) => !withdrawn);
  const exact = standing.filter(({ id }) => id === name);
  if (exact.length > 0) return exact;
  const node = findNode(graph, name);
  const found = standing.filter(({ id, claim }) => id === node.check?.mapped?.id || claim === node.key);
  if (found.length > 0) return found;
  throw new Failure(
    'not-found',
    `Nobody has mapped ${node.check ? '' : 'anything to '}${node.id}.`,
    'A link that a test makes by citing an id is changed in that test.',
    node,
  );
}

/** A location, or words that only one test has in its name. */
async function locationOf(snapshot: Snapshot, wanted: string): Promise<string> {
  const { source, layout, testing } = snapshot;
  const finder = await testFinderOf(snapshot);
  if (finder.tests.some(({ location }) => location === wanted)) return wanted;

  const { path, name } = parseLocation(wanted);
  const file = codeFolders(layout, testing)
    .map((folder) => posix.join(folder, path))
    .find((one) => source.mayRead(one));
  if (file !== undefined && snapshot.isCode(file)) {
    if (name === undefined) return file;
    const span = findTestSpan((await source.load([file])).files[0]?.text ?? '', name);
    if (span)
      return (
        finder.tests.find((test) => test.file === file && test.line === span.line)?.location ??
        `${file}::${name}`
      );
  }

  const alike = finder.named(wanted);
  const exact = alike.filter(({ title }) => title === wanted || title.endsWith(` › ${wanted}`));
  const [only, ...others] = (exact.length > 0 ? exact : alike).map(({ location }) => location);
  if (!only)
    throw new Failure(
      'not-found',
      `No test is called "${wanted}".`,
      'Give some words of its name, or FILE::NAME.',
    );
  if (others.length === 0) return only;
  throw new Failure(
    'ambiguous',
    `"${wanted}" fits ${listed([only, ...others], 5)}.`,
    'Give one of those in full.',
  );
}
