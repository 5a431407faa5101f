/** The tests and manual trials that people mapped to claims, as checks. Each belongs to one claim. */
import { groupBy } from '../collections';
import { paragraphOf } from '../documents/markdown-text';
import type { Hash } from '../evidence/fingerprint';
import { Gathering } from '../formats/criteria';
import type { Reading } from '../formats/format';
import type { Graph } from '../model/graph';
import type { CheckFacts } from '../model/node';
import { parseLocation } from '../testing/location';
import { mappingFingerprint } from './fingerprint';
import { MAPPING_PROBLEMS } from './problems';
import type { Mapping, StoredMapping } from './record';

export function mappedChecks(graph: Graph, all: readonly StoredMapping[], hash: Hash): Reading {
  const gathering = new Gathering('mapped', MAPPING_PROBLEMS);
  for (const [key, mappings] of groupBy(all, ({ claim }) => claim)) {
    const claim = graph.node(key);
    // One that was withdrawn keeps its number, so that the others keep theirs, and with it their results.
    for (const [at, mapping] of mappings.entries()) {
      const { id, by, check, withdrawn, file } = mapping;
      if (withdrawn) continue;
      if (!claim) {
        const message = `${by} mapped "${titleOf(check)}" to ${key}, which no longer exists (link ${id}).`;
        gathering.report('mapping-astray', { file, line: 1 }, message);
        continue;
      }
      const isCurrent = mapping.fingerprint === mappingFingerprint(graph, claim, hash);
      const outdated = isCurrent
        ? undefined
        : `${claim.id}, or what stands above it, has changed since ${by} mapped this to it.`;
      const node = gathering.checkOf(claim, `M${at + 1}`, titleOf(check), {
        ...factsOf(mapping),
        mapped: { id, by, outdated },
      });
      // What a trial expects is a part of what was signed off.
      node.wording += JSON.stringify(check);
      if (outdated && claim.live) gathering.report('mapping-outdated', node, `${node.id}: ${outdated}`);
    }
  }
  return gathering.reading();
}

export const titleOf = (check: Mapping['check']): string =>
  typeof check === 'string' ? (parseLocation(check).name?.replaceAll('::', ' › ') ?? check) : check.title;

function factsOf({ check, negative = false }: Mapping): Partial<CheckFacts> {
  if (typeof check === 'string') return { type: 'test', location: check, negative, criteria: {} };
  const steps = check.steps && paragraphOf(check.steps);
  return {
    negative,
    manual: check.steps ?? check.title,
    criteria: { ...(steps && { steps }), pass: paragraphOf(check.expected) },
  };
}
