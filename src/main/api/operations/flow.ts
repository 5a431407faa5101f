import { z } from 'zod';
import type { Screenshot } from '../../core/flow/completeness';
import { FLOW_VERDICTS } from '../../core/flow/facts';
import { CRITERION_TYPES, type CriterionType } from '../../core/flow/types';
import type { CriterionVerdict } from '../../core/gates/types';
import type { Expectation } from '../../core/model/node';
import { op, text, words } from './operation';

/** An issue or one of its criteria. It may be left out where there is just one issue. */
const id = text.optional();
const answer = z.string().trim().max(65_536).optional();
const written = op<{ file: string }>();

export const flowOperations = {
  'flow.get': op<FlowView>()('read', {}),
  'flow.plan': written('write', {
    id: text,
    type: z.enum(CRITERION_TYPES).optional(),
    command: answer,
    expected: answer,
    notPromised: answer,
  }),
  /** Writes the plan and the latest outputs into the bundle, and with them any answers for one criterion. */
  'bundle.write': written('write', {
    id,
    answers: z
      .strictObject({
        notTested: answer,
        limitations: answer,
        negative: answer,
        visual: answer,
        inputs: answer,
        risks: answer,
      })
      .optional(),
  }),
  'bundle.attach': written('write', {
    id: text,
    image: z.base64().max(12_000_000),
    viewport: words,
    result: z.enum(['PASS', 'FAIL']),
    observed: words,
  }),
  /** The files that the judge would be given, in base64. */
  'bundle.pack': op<{ files: { name: string; content: string }[] }>()('read', { id }),
  'bundle.judge': op<{ criteria: CriterionVerdict[] }>()('execute', { id }, 'run'),
  'bundle.review': written('write', {
    id: text,
    verdict: z.enum(FLOW_VERDICTS),
    rationale: words,
    by: words,
  }),
};

export type AnswerField = 'notTested' | 'limitations' | 'negative' | 'visual' | 'inputs' | 'risks';

export interface FlowView {
  types: CriterionType[];
  hasJudge: boolean;
  criteria: FlowCriterionView[];
}

export interface FlowCriterionView extends CriterionVerdict {
  issue: string;
  text: string;
  /** A person's review can settle what is open. */
  reviewable: boolean;
  plan: { type?: CriterionType; command?: string; expected?: string; notPromised: string };
  /** The parts of the plan that the goal sets. */
  fixed: (keyof FlowCriterionView['plan'])[];
  unplanned: string[];
  suggested: { type: CriterionType; signals: string[] };
  /** The goal's own, which each criterion inherits. */
  nonGoals: string[];
  /** What a machine holds the output against, and what needs a reader. */
  expects: Expectation[];
  prose: string[];
  /** The sections that its bundle asks a person for. */
  answers: { field: AnswerField; heading: string; text: string }[];
  screenshots: Screenshot[];
  output?: string;
}
