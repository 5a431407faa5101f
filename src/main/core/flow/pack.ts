/** All that the judge may see, and what it may answer. */
import { z } from 'zod';
import { Failure } from '../failure';
import { FIELD_NAMES, FIELDS } from '../formats/flow/bundle';
import { parseJson } from '../formats/lyceum/events';
import { listed } from '../phrases';
import { fenced, rowsOf, under } from '../text/blocks';
import { plainText, scanLines } from '../text/markdown';
import { FLOW_VERDICTS } from './facts';
import type { Case } from './verdict';

const DIFF =
  /^[ \t]*(?:diff --git .*|--- \S.*\n[ \t]*\+\+\+ .*)(?:\n[ \t]*(?:[-+@\\].*|index .*|(?:new|deleted|old) (?:file )?mode .*)|\n .*|\n(?=\n[-+@ ]))*/gm;

const withoutDiffs = (text: string) => text.replace(DIFF, '(A diff was left out.)');

/** The bundle is written anew from its known sections, so that no note in the file comes along. */
export function packOf(
  cases: readonly Case[],
  outputOf: (one: Case) => string | undefined,
  holdout?: string,
) {
  const title = ({ criterion }: Case) =>
    `## Criterion ${criterion.number} (${criterion.id}): ${criterion.text}`;
  const criteria = cases.map((one) =>
    [title(one), one.criterion.expected && `Expected evidence: ${one.criterion.expected}`]
      .filter(Boolean)
      .join('\n\n'),
  );
  const entries = cases.map((one) => {
    const ran = outputOf(one);
    const sections = FIELD_NAMES.flatMap((name) => {
      const text =
        name === 'output' && ran !== undefined ? fenced(ran) : one.criterion.entry?.fields[name]?.text;
      return text === undefined ? [] : `### ${FIELDS[name].heading}\n\n${withoutDiffs(text)}`;
    });
    return [title(one), ...sections].join('\n\n');
  });
  return [
    { name: 'criteria.md', text: `# Acceptance criteria\n\n${criteria.join('\n\n')}\n` },
    { name: 'bundle.md', text: `# Evidence bundle\n\n${entries.join('\n\n')}\n` },
    ...(holdout === undefined ? [] : [{ name: 'holdout.md', text: withoutDiffs(holdout) }]),
  ];
}

const answer = z.object({
  id: z.string(),
  verdict: z.enum(FLOW_VERDICTS),
  rationale: z.string().trim().min(1),
});

/** Takes JSON, or flow's own table of verdicts. The judge must answer for each criterion, once. */
export function readAnswers(text: string, cases: readonly Case[]) {
  const tabled = rowsOf(under(scanLines(text), /^per-criterion verdict$/i)).flatMap(({ cells }) => {
    const id = cases.find(({ criterion }) => String(criterion.number) === cells[0])?.criterion.id;
    return answer.safeParse({ id, verdict: plainText(cells[2] ?? ''), rationale: cells[4] }).data ?? [];
  });
  const answers = parseJson(z.object({ criteria: z.array(answer) }), text)?.criteria ?? tabled;
  const answered = cases.map((one) => ({ one, own: answers.filter(({ id }) => id === one.criterion.id) }));
  const lacking = answered.filter(({ own }) => own.length !== 1).map(({ one }) => one.criterion.id);
  if (lacking.length > 0)
    throw new Failure(
      'invalid-file',
      `The judge gave no single valid verdict on ${listed(lacking)}, so nothing was recorded.`,
      'Have it write {"criteria": [{"id", "verdict", "rationale"}]}, with PASS, FAIL or NEEDS-HUMAN-REVIEW.',
    );
  return answered.flatMap(({ one, own }) =>
    own.map(({ verdict, rationale }) => ({ one, verdict, rationale })),
  );
}
