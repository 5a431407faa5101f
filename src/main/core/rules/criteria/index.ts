import { CITED_PROBLEMS } from '../../formats/cited/problems';
import { CORPUS_PROBLEMS } from '../../formats/corpus/problems';
import type { Problems } from '../../formats/criteria';
import { FLOW_PROBLEMS } from '../../formats/flow';
import { IMPORTED_PROBLEMS } from '../../formats/imported/problems';
import { LYCEUM_PROBLEMS } from '../../formats/lyceum/problems';
import { YOKE_PROBLEMS } from '../../formats/yoke/problems';
import { MAPPING_PROBLEMS } from '../../mapping/problems';
import { foundByReading } from '../reading';
import type { Rule, Topic } from '../rule';
import checkHollow from './check-hollow';
import criteriaStale from './criteria-stale';
import approvalOutdated from './lyceum-approval-outdated';
import criterionRemoved from './lyceum-criterion-removed';
import evidenceStale from './lyceum-evidence-stale';
import idReused from './lyceum-id-reused';
import testChanged from './lyceum-test-changed';
import statusUnsupported from './status-unsupported';
import ratificationOutdated from './yoke-ratification-outdated';

const foundBy = (topic: Topic, problems: Problems): Rule[] =>
  Object.entries(problems).map(([id, problem]) => foundByReading({ id, topic, level: 1, ...problem }));

export const CRITERIA_RULES: Rule[] = [
  checkHollow,
  criteriaStale,
  statusUnsupported,
  ...foundBy('lyceum', LYCEUM_PROBLEMS),
  idReused,
  criterionRemoved,
  approvalOutdated,
  testChanged,
  evidenceStale,
  ...foundBy('corpus', CORPUS_PROBLEMS),
  ...foundBy('flow', FLOW_PROBLEMS),
  ...foundBy('yoke', YOKE_PROBLEMS),
  ratificationOutdated,
  ...foundBy('cited', { ...CITED_PROBLEMS, ...IMPORTED_PROBLEMS, ...MAPPING_PROBLEMS }),
];
