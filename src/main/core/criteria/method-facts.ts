import type { FlowFacts } from '../flow/facts';
import type { LyceumFacts } from '../lyceum/facts';
import type { YokeFacts } from '../yoke/facts';

/** Each is absent in a project that does not use the method. */
export interface MethodFacts {
  lyceum?: LyceumFacts;
  flow?: FlowFacts;
  yoke?: YokeFacts;
}
