import type { MethodFacts } from '../../core/criteria/method-facts';
import type { Run } from '../../core/evidence/run';
import { METHOD_NAMES } from '../../core/formats/criteria';
import type { Method } from '../../core/model/node';
import { readFlowFacts } from '../flow/read-facts';
import { readLyceumFacts } from '../lyceum/read-facts';
import { readYokeFacts } from '../yoke/read-facts';
import type { FactSources, Read } from './facts-reader';

/** A project pays only for the methods that it uses. `historyWith` gives our own runs together with another tool's. */
export async function readMethodFacts(
  sources: FactSources,
  historyWith: (imported: Run[]) => Run[],
): Promise<Read<MethodFacts>> {
  const uses = (method: Method) => sources.snapshot.editions.includes(METHOD_NAMES[method]);
  const lyceum = uses('lyceum') ? await readLyceumFacts(sources, historyWith) : undefined;
  const flow = uses('flow') ? readFlowFacts(sources) : undefined;
  const yoke = uses('yoke') ? await readYokeFacts(sources) : undefined;
  return {
    facts: { lyceum: lyceum?.facts, flow: flow?.facts, yoke: yoke?.facts },
    findings: [lyceum, flow, yoke].flatMap((read) => read?.findings ?? []),
  };
}
