import type { Check } from '../../model/node';
import { isoDate } from '../../text/date';
import { textAt } from '../../text/fields';
import type { Subject } from '../subject';

export const FIXING_RUN = 'red-history.fixing-run';
export const INHERITED_FROM = 'red-history.inherited-from';
export const NOT_APPLICABLE = 'red-history.not-applicable-reason';

export const ACCEPT_REPLAY =
  'To depart from the standard and accept replays, set "red-history.accept-replay: true" in tracebench.yaml.';

export const isGreen = ({ assessment }: Subject, test: Check): boolean =>
  test.status === 'passing' ||
  test.check.declared?.result === 'pass' ||
  assessment.runnerEvidenceOf(test).result === 'pass';

export const fixingRunWas = ({ fields }: Check, result: 'pass' | 'fail'): boolean =>
  [result, `${result}ed`].includes(textAt(fields, `${FIXING_RUN}.result`)?.toLowerCase() ?? '');

export const greenTransitionOf = ({ fields }: Check): string | undefined =>
  isoDate(textAt(fields, 'red-history.green-transition', 'red-history.green-transition.date'));
