/** The programme of trials: the acceptance tests in force (RENAR §9.19.4). */
import { Failure } from '../failure';
import { admissionTo } from '../formats/renar/facts/admission';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { listed } from '../phrases';

/** Those that are not known to derive from today's revision of the contract. */
export function outdatedTests(graph: Graph): TraceNode[] {
  const objectionsTo = admissionTo(graph);
  return graph
    .live('acceptance-test')
    .filter((test) =>
      objectionsTo(test).some(({ ground }) => ['no-revision', 'stale', 'undecidable'].includes(ground)),
    );
}

export function refuseOutdatedProgramme(graph: Graph): void {
  const outdated = outdatedTests(graph);
  if (!outdated[0]) return;
  const ids = listed(outdated.map(({ id }) => id));
  throw new Failure(
    'conflict',
    `The programme is not of the current revision of the contract: see the tz-version of ${ids}.`,
    'Regenerate the acceptance tests, under Acceptance → Authoring or with "tracebench at generate".',
    outdated[0],
  );
}
