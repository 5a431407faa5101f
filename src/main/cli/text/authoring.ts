import type {
  AppliedGeneration,
  AuthoringView,
  GenerationReview,
  ProposedChange,
  Remaining,
} from '../../api/operations/authoring';
import { counted, listed } from '../../api/phrasing';
import { findingLine, inert, style } from './style';

export const NO_SANDBOX =
  'The generator runs in a folder that holds only the pack. That limits its inputs, but is no sandbox: it can read whatever you can.';

const STEPS: Record<keyof Remaining, (tests: string) => string> = {
  regenerate: (tests) => `Generate ${tests} again from this revision: tracebench at generate`,
  bind: (tests) => `Bind ${tests} to a bench: tracebench at bind SPEC-ID`,
  automate: (tests) => `Automate ${tests}: write the code, and set automation.status and automation.location`,
  promote: (tests) => `Promote ${tests} from draft: tracebench promote ID`,
  run: (tests) => `Run ${tests} against this revision: tracebench run --commit`,
};

function remainingText(remaining: Remaining): string[] {
  const steps = (Object.keys(STEPS) as (keyof Remaining)[]).flatMap((step) =>
    remaining[step].length > 0 ? inert(`  ${STEPS[step](listed(remaining[step]))}`) : [],
  );
  return steps.length > 0 ? ['', style.bold('Left to do'), ...steps] : [];
}

export function statusText({
  tzVersion,
  clauses,
  tests,
  untested,
  remaining,
  review,
}: AuthoringView): string[] {
  if (tzVersion === null)
    return ['This project has no contract with clauses to write acceptance tests from.'];
  return [
    `The contract is at ${tzVersion}, with ${counted(clauses, 'clause')} to cover.`,
    `${counted(tests.length, 'AT')} in force, ${remaining.regenerate.length} of them behind that revision.`,
    ...(untested.length > 0 ? [inert(`No AT cites ${listed(untested)}.`)] : []),
    ...(review ? [`${counted(review.tests, 'generated test')} waiting: see "tracebench at review".`] : []),
    ...remainingText(remaining),
  ];
}

const FATES = { added: 'new', restamped: 'the same words, restamped', retired: 'becomes obsolete' };

function changeText({ id, fate, file, diff }: ProposedChange): string[] {
  const paint = (line: string) =>
    (line.startsWith('+') ? style.green : line.startsWith('-') ? style.red : style.dim)(inert(line));
  return [style.bold(inert(`${file} (${id}: ${FATES[fate]})`)), ...diff.map(paint), ''];
}

export function reviewText(review: GenerationReview): string[] {
  const { valid, tests, model, problems, changes, unchanged, uncovered, folder } = review;
  const count = (fate: ProposedChange['fate']) => changes.filter((change) => change.fate === fate).length;
  const cameBack = inert(`${counted(tests, 'test')} came back from ${model}`);
  const found = [...problems.map(findingLine), ...(problems.length > 0 ? [''] : [])];
  if (!valid)
    return [
      ...found,
      style.bold(
        `${cameBack}, with ${counted(problems.filter(({ severity }) => severity === 'error').length, 'error')}. Nothing was written.`,
      ),
      folder
        ? inert(
            `The files are kept in ${folder}. Generate again, or have them corrected and import that folder.`,
          )
        : 'Have them corrected, and import them again.',
    ];
  return [
    ...changes.flatMap(changeText),
    ...found,
    style.bold(
      `${cameBack}: ${count('added')} new, ${count('restamped')} restamped, ${unchanged.length} unchanged; ${count('retired')} to become obsolete.`,
    ),
    ...(uncovered.length > 0
      ? [inert(`Nothing came back for ${listed(uncovered)}. Any ATs of theirs stay as they are.`)]
      : []),
    'Nothing has been written. Next: "tracebench at apply", or "tracebench at discard".',
  ];
}

export function appliedText({ added, restamped, retired, file, remaining }: AppliedGeneration): string[] {
  const deeds = Object.entries({ Added: added, Restamped: restamped, 'Made obsolete': retired });
  return [
    ...deeds.flatMap(([deed, tests]) =>
      tests.length > 0
        ? inert(
            `${deed}: ${listed(
              tests.map(({ id }) => id),
              8,
            )}.`,
          )
        : [],
    ),
    `Recorded in ${file}. Commit it with the tests.`,
    ...remainingText(remaining),
  ];
}

export const boundText = ({
  bench,
  bound,
  remaining,
}: {
  bench: string;
  bound: string[];
  remaining: Remaining;
}): string[] => [
  bound.length > 0
    ? inert(`Bound ${listed(bound, 8)} to ${bench}.`)
    : 'Every AT has a bench already. Name those to move.',
  ...remainingText(remaining),
];
