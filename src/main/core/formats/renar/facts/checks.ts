import type { Graph } from '../../../model/graph';
import type { CheckFacts, Fields, FieldValue, TraceNode } from '../../../model/node';
import { isoDate, readingsOf } from '../../../text/date';
import { flagAt, textAt, valueAt } from '../../../text/fields';
import type { Entry } from '../link/entries';
import type { Linking } from '../link/links';
import { canonical } from '../wording';
import { admissionTo } from './admission';
import { contractPin, pinMismatch, requirementPin, setPin, versionsOf } from './pins';
import { citedRevisions } from './revision';
import { currentSetVersions } from './sets';

const BORN_GREEN = 'implementation-originated';

/** Fills in `check` on every TC and AT. */
export function describeChecks(entries: Entry[], graph: Graph, pins: Linking['pins']): void {
  const objectionsTo = admissionTo(graph);
  const setVersionIn = currentSetVersions(graph);
  const revisionOf = citedRevisions(graph);
  for (const { node, artifact } of entries) {
    if (node.role !== 'test' && node.role !== 'acceptance-test') continue;
    const { fields } = node;
    const revision = node.role === 'acceptance-test' ? revisionOf(node) : undefined;
    const covered = graph.sources(node, 'covered-by');
    const verified = pins.get(node) ?? [];
    node.check = {
      type: typeOf(node),
      negative: flagAt(fields, 'negative') ?? false,
      location: textAt(fields, 'automation.location'),
      declared: declaredResult(fields),
      redHistory: hasRedHistory(fields),
      fixingRunRef: textAt(fields, 'red-history.fixing-run.run-ref'),
      implementationOriginated: covered.length > 0 || isBornGreen(fields),
      mutantsKilled: mutantsKilled(fields, covered),
      outdatedPin:
        (revision && contractPin(fields, revision)) ??
        requirementPin(fields, verified) ??
        setPin(node, graph, setVersionIn(node.scope)),
      pinMismatch: pinMismatch(node, graph, verified, revision),
      versions: revision
        ? { 'tz-version': revision.version }
        : {
            'requirement-version': versionsOf(verified)[0]?.version,
            'set-version': setVersionIn(node.scope),
          },
      objections: revision ? objectionsTo(node).map(({ reason }) => reason) : [],
      criteria: artifact.criteria,
    };
  }
}

function typeOf({ id, fields }: TraceNode): string | undefined {
  const type = textAt(fields, 'tc-type')?.toLowerCase();
  // The drafts' names for today's types.
  if (type === 'acceptance') return 'business';
  return type ?? (id.startsWith('INT-TC') ? 'contract' : undefined);
}

function resultOf(run: FieldValue | undefined): 'pass' | 'fail' | 'skipped' | undefined {
  const result = textAt(run, 'result') ?? '';
  if (/^pass(?:ed)?$/i.test(result)) return 'pass';
  if (/^fail(?:ed)?$/i.test(result)) return 'fail';
  return /^skip(?:ped)?$/i.test(result) ? 'skipped' : undefined;
}

function declaredResult(fields: Fields): CheckFacts['declared'] {
  const run = valueAt(fields, 'last-run');
  const result = resultOf(run);
  return (
    result && {
      result,
      date: readingsOf(textAt(run, 'date')) ? undefined : textAt(run, 'date'),
      runner: textAt(run, 'runner-id'),
      ref: textAt(run, 'run-ref'),
      suiteLevel: flagAt(run, 'suite-level'),
      stamp: canonical(run),
    }
  );
}

/** Red first, then green: a turn to green dated before the red run is no such history. */
function hasRedHistory(fields: Fields): boolean {
  const fixingRun = valueAt(fields, 'red-history.fixing-run');
  const green = isoDate(textAt(fields, 'red-history.green-transition', 'red-history.green-transition.date'));
  const red = isoDate(textAt(fixingRun, 'date')) ?? '';
  if (resultOf(fixingRun) !== 'fail' || !green) return false;
  const bothTimed = green.includes('T') && red.includes('T');
  return bothTimed ? !(Date.parse(green) < Date.parse(red)) : green.slice(0, 10) >= red.slice(0, 10);
}

const isBornGreen = (fields: Fields): boolean =>
  textAt(fields, 'red-history.not-applicable-reason', 'source')?.toLowerCase() === BORN_GREEN ||
  Boolean(valueAt(fields, `source.${BORN_GREEN}`));

function mutantsKilled(fields: Fields, covered: TraceNode[]): number | undefined {
  const count = [
    textAt(fields, 'mutation-check.mutants-killed', 'red-history.mutation-check.mutants-killed'),
    ...covered.map((claim) => textAt(claim.fields, `source.${BORN_GREEN}.mutation-check.mutants-killed`)),
  ].find((text) => /^\d+$/.test(text ?? ''));
  return count === undefined ? undefined : Number(count);
}
