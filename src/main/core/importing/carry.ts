/** Keeps what people said of a clause with that clause when a newer contract gives it another number. */
import type { Exemption } from '../acceptance/exemption';
import type { Assessment } from '../assessment';
import { amendmentsOf } from '../contract-clauses';
import { clauseFingerprint, type Hash } from '../evidence/fingerprint';
import type { Mapping, StoredMapping } from '../mapping/record';
import type { Graph } from '../model/graph';
import { counted, listed } from '../phrases';
import { isAsItWas } from './changes';
import type { ContractPlan } from './contract';

interface Before {
  assessment: Assessment;
  mappings: readonly StoredMapping[];
}

export function carried(
  { report, before, pairs }: ContractPlan,
  { assessment, mappings }: Before,
  after: Graph,
  hash: Hash,
  now: string,
) {
  const { graph } = assessment;
  const [moved, marks, notes]: [Mapping[], Exemption[], string[]] = [[], [], []];
  const [lost, reworded, cited]: [string[], string[], string[]] = [[], [], []];
  const document = graph.nodes.find(({ file }) => file === report.file)?.key ?? report.id;

  for (const old of before) {
    const entry = pairs.get(old);
    const [was, is] = [graph.node(`${document} ${old.id}`), entry && after.node(`${document} ${entry.id}`)];
    if (!was) continue;
    const own = mappings.filter(({ claim, withdrawn }) => claim === was.key && !withdrawn);
    const exemption = assessment.exemptionOf(was);
    const isSame = entry !== undefined && isAsItWas(old, entry);
    if (!is && own.length > 0) lost.push(old.id);
    if (entry && !isSame && (own.length > 0 || exemption)) reworded.push(entry.id);
    if (
      is?.key !== was.key &&
      graph.sources(was, 'amends', 'derives-from', 'verifies').some(({ method }) => !method)
    )
      cited.push(old.id);

    const [then, today] = [clauseFingerprint(graph, was, hash), is && clauseFingerprint(after, is, hash)];
    // The same words may be laid out anew. What amends them must be the same too.
    const stillHolds = isSame && is && today && amendedBy(graph, was.key) === amendedBy(after, is.key);
    if (is?.key === was.key && (then === today || !stillHolds)) continue;
    for (const { id, check, negative, by, at, fingerprint } of own)
      moved.push({
        ...{ id, check, negative, by, at },
        // Another clause may have taken its number.
        claim: is?.key ?? `${was.key} (removed)`,
        fingerprint: stillHolds && fingerprint === then ? today : fingerprint,
      });
    if (exemption && stillHolds)
      marks.push({ ...exemption, key: is.key, fingerprint: today, at: now, givenAt: exemption.at });
  }

  const follow = moved.filter(({ claim }) => after.node(claim)).length + marks.length;
  if (follow > 0)
    notes.push(
      `${counted(follow, 'link or mark of the worksheet follows its clause', 'links and marks of the worksheet follow their clauses')}.`,
    );
  if (reworded.length > 0)
    notes.push(`To be confirmed in the worksheet, since their words change: ${listed(reworded, 8)}.`);
  if (lost.length > 0)
    notes.push(`Removed, though tests are linked to them: ${listed(lost, 8)}. The links stay on record.`);
  if (cited.length > 0)
    notes.push(`Other documents name ${listed(cited, 8)} by a number that changes. Correct them.`);
  return { mappings: moved, exemptions: marks, notes };
}

function amendedBy(graph: Graph, key: string): string {
  const clause = graph.node(key);
  return clause
    ? amendmentsOf(graph, clause)
        .map(({ wording }) => wording)
        .join('\n')
    : '';
}
