import { VERDICTS } from '../words/verdicts';

export const FLOW_VERDICTS = {
  PASS: { ...VERDICTS.pass, label: 'Pass' },
  FAIL: { ...VERDICTS.fail, label: 'Fail' },
  'NEEDS-HUMAN-REVIEW': { ...VERDICTS.unknown, label: 'Needs human review' },
};
