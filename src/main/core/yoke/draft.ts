/** A criteria document while it is being written. */
import { z } from 'zod';
import { sameWords } from '../formats/flow/plan';
import { oneLine } from '../text/blocks';
import { vagueWordsIn } from './observable';
import { bindingStatementIn } from './ratification';

const line = z.string().max(4096).transform(oneLine);
const lines = z
  .array(line)
  .max(200)
  .default([])
  .transform((all) => all.filter(Boolean));

const story = z.object({ title: line, sentence: line.default(''), done: lines, criteria: lines });

export const draftShape = z.object({
  title: line,
  stories: z.array(story).max(200),
  pool: lines,
  requirements: lines,
  openQuestions: lines,
  /** The push-back that earlier answers met, which stays in the document. */
  challenged: lines,
});

export type Draft = z.infer<typeof draftShape>;
export type DraftStory = z.infer<typeof story>;

/** The rounds are: stories, Done, criteria, sensors, functional requirements. */
export interface PushBack {
  round: 1 | 2 | 3 | 4 | 5;
  message: string;
  /** It is about something said, not about something left out. */
  challenge?: boolean;
}

const storyId = (at: number) => String(at + 1).padStart(3, '0');

export function pushBacksOn(
  { stories, pool, requirements }: Draft,
  catalogue: readonly string[],
): PushBack[] {
  const found: PushBack[] = [];
  const ask = (round: PushBack['round'], message: string) => found.push({ round, message });
  const challengeVague = (round: PushBack['round'], texts: string[], question: string) => {
    for (const text of texts.filter((one) => vagueWordsIn(one) !== undefined))
      found.push({ round, message: `"${text}" cannot be observed. ${question}`, challenge: true });
  };

  if (stories.length === 0) ask(1, 'There is no user story.');
  for (const [at, { title, sentence, done, criteria }] of stories.entries()) {
    const id = `US-${storyId(at)}`;
    if (!title) ask(1, `${id} has no title.`);
    if (!/^As .+\bI want\b.+\bso that\b.+/i.test(sentence))
      ask(1, `${id} needs its sentence: "As a …, I want …, so that …".`);
    if (done.length === 0)
      ask(2, `${id} has no Definition of Done. What must be there for the work to be finished?`);
    challengeVague(2, done, 'What can be answered with yes or no?');
    if (criteria.length === 0)
      ask(3, `${id} has no criterion. Once it is finished, what makes it acceptable?`);
    challengeVague(3, criteria, 'What is done, and what is then seen?');
    for (const text of criteria.filter((one) => done.some((item) => sameWords(item, one))))
      found.push({
        round: 3,
        message: `"${text}" is both Done and a criterion of ${id}. Which is it?`,
        challenge: true,
      });
  }
  if (pool.length === 0) ask(4, 'The sensor pool is empty.');
  for (const id of pool.filter((one) => !catalogue.includes(one)))
    ask(4, `"${id}" is not the bare id of a sound sensor in .yoke/sensors/.`);
  challengeVague(5, requirements, 'Which limit or rule must hold?');
  return found.sort((a, b) => a.round - b.round);
}

export function documentOf(draft: Draft, upstream: { intent: string; spec: string }): string {
  const list = (items: string[], start: (at: number) => string = () => '') =>
    items.map((text, at) => `- ${start(at)}${text}`).join('\n') || 'None.';
  const stories = draft.stories.flatMap(({ title, sentence, done, criteria }, at) => [
    `### US-${storyId(at)} — ${title}`,
    sentence,
    '#### Definition of Done',
    list(done, () => '[ ] '),
    '#### Acceptance Criteria',
    list(criteria, (nth) => `**AC-${storyId(at)}-${nth + 1}:** `),
  ]);
  const blocks = [
    `# Acceptance Criteria — ${draft.title}`,
    `> PRD: \`${upstream.intent}\`\n> Tech Spec: \`${upstream.spec}\`\n> Status: draft\n> Ratified by:\n> Ratified at:`,
    `> **Binding statement.** ${bindingStatementIn()}`,
    '## User Stories',
    ...stories,
    '## Functional Requirements',
    list(draft.requirements, (at) => `**FR-${at + 1}:** `),
    '## Sensor pool',
    list(draft.pool),
    ...(draft.challenged.length > 0 ? ['## Push-back', list(draft.challenged)] : []),
    '## Open Questions',
    list(draft.openQuestions, () => 'TODO: '),
  ];
  return `${blocks.join('\n\n')}\n`;
}
