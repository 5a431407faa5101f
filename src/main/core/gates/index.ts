import { Failure } from '../failure';
import type { TraceNode } from '../model/node';
import type { Conformance } from '../rules/conformance';
import type { Subject } from '../rules/subject';
import { textAt } from '../text/fields';
import type { Trial } from './gate';
import { judge } from './judge';
import { isMethodGate, judgeByMethod } from './methods';
import { approval } from './qg-0';
import { implementation } from './qg-1';
import { verification } from './qg-2';
import { interpretation } from './qg-3';
import { outcome } from './qg-4';
import { releaseGate } from './release';
import type { SetHistory } from './sets';
import type { GateName, GateResult } from './types';

const QUALITY_GATES = {
  'qg-0': approval,
  'qg-1': implementation,
  'qg-2': verification,
  'qg-3': interpretation,
  'qg-4': outcome,
};

export const trialOf = (conformance: Conformance, history: SetHistory): Trial => ({
  conformance,
  subject: conformance.subject,
  history,
  honoursWaivers: true,
});

export function checkGate(trial: Trial, name: GateResult['gate'], node?: TraceNode): GateResult {
  if (isMethodGate(name)) return judgeByMethod(trial, name, node);
  if (name !== 'release') return judge(trial, QUALITY_GATES[name], node);
  if (node)
    throw new Failure('invalid-input', 'The release gate judges the whole product.', `Leave out ${node.id}.`);
  return releaseGate(trial.conformance, trial.history);
}

export const isOptional = ({ manifest }: Subject, name: GateName): boolean =>
  (name === 'qg-3' || name === 'qg-4') &&
  textAt(manifest?.fields, `quality-gates.${name}`)?.toLowerCase() !== 'required';
