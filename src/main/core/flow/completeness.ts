import { FIELDS, type Entry, type Field } from '../formats/flow/bundle';
import { plainText } from '../text/markdown';
import type { CriterionType } from './types';

const MANDATORY: Record<Entry['layout'], Field[]> = {
  bullets: ['notPromised', 'notTested', 'limitations', 'negative'],
  headings: ['visual', 'notPromised', 'notTested', 'limitations', 'negative', 'inputs', 'risks'],
};
const RISKY: CriterionType[] = ['behavioral', 'error', 'data', 'api'];

/** "None of the bad inputs is accepted" and "No token is refused" tell of cases, and are not meant. */
const NONE =
  /^\W*(?:(?:none|nothing|nil|no)(?:\W*$|\s*[—–:.,(]|\s+-)|(?:none|nothing) (?:were|was|tested|covered|yet|identified|known|found|so far|at (?:all|present|this)|for now|needed|required)\b|no (?:negative|adversarial|such)\b|no cases?\b|not (?:yet )?(?:tested|covered)\W*$)/i;

const answerIn = (text = '') =>
  plainText(text.replace(/<!--[^]*?-->/g, ''))
    .replace(/^[\s\-_]+/, '')
    .replace(/^(?:\{.*\}|(?:tbd|tbc|todo)(?:\s*[:.—–-].*)?|[^\p{L}\p{N}]*)$/isu, '');

export const isNotApplicable = (text?: string): boolean =>
  /^\W*(?:n ?[/.] ?a\b|na\s*(?:$|[—–:.,()-])|not applicable|does not apply)/i.test(answerIn(text));

export const isNone = (text?: string): boolean => NONE.test(answerIn(text));

export interface Screenshot {
  viewport?: string;
  path: string;
  result?: string;
  observed?: string;
}

export function screenshotsIn(text = ''): Screenshot[] {
  if (isNone(text) || !answerIn(text)) return [];
  return text.split(/^(?=\W*Viewport:)/im).flatMap((block) => {
    const value = (label: string) =>
      new RegExp(`^\\W*${label}:[* \\t]*(\\S.*)`, 'im').exec(block)?.[1]?.replace(/^`|`$/g, '');
    const path = value('Screenshot') ?? /[\w./-]+\.(?:png|jpe?g|webp)\b/i.exec(block)?.[0];
    return path
      ? { path, viewport: value('Viewport'), result: value('Result'), observed: value('Observed') }
      : [];
  });
}

/** What makes a criterion's entry in the bundle incomplete, which fails it. */
export function faultsOf({ layout, fields, line }: Entry, type: CriterionType = 'behavioral') {
  const faults: { message: string; line: number }[] = [];
  const fault = (field: Field, what: string) =>
    faults.push({ message: `"${FIELDS[field].heading}" ${what}.`, line: fields[field]?.line ?? line });

  for (const field of MANDATORY[layout]) {
    const text = fields[field]?.text;
    if (text === undefined) fault(field, 'is missing');
    else if (!answerIn(text)) fault(field, 'is blank');
    else if (isNotApplicable(text)) fault(field, 'says "N/A", which is refused');
  }
  const { inputs, risks, visual } = fields;
  if (isNone(inputs?.text) && type !== 'ui' && type !== 'config')
    fault('inputs', `cannot be none for the type ${type}`);
  if (isNone(risks?.text) && RISKY.includes(type) && !/\bdisabled\b/i.test(risks?.text ?? ''))
    fault('risks', `cannot be none for the type ${type}, unless the risk map is disabled`);
  if (type !== 'ui') return faults;

  const shots = screenshotsIn(visual?.text);
  if (shots.length === 0) fault('visual', 'has no screenshot');
  if (
    layout === 'headings' &&
    shots.some(({ viewport, result, observed }) => !viewport || !result || !observed)
  )
    fault('visual', 'needs Viewport, Screenshot, Result and Observed for each viewport');
  return faults;
}
