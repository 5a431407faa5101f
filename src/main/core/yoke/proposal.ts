/** What can be drawn from the PRD and the spec, for a person to correct. */
import { unique } from '../collections';
import type { SourceFile } from '../formats/format';
import { numbered } from '../formats/yoke/document';
import { listed } from '../phrases';
import { itemsOf, leadOf, oneLine, partsOf, under, type Part } from '../text/blocks';
import { joinLines, plainText, scanLines, type Line } from '../text/markdown';
import { pushBacksOn, type Draft, type DraftStory } from './draft';

const MOST_SUMMARY_LINES = 25;
const LONGEST_LINE = 110;

const points = (lines: readonly Line[]) => itemsOf(lines).map(({ text }) => text);

const firstSentence = (text: string) => /^.*?[.!?](?=\s|$)|.*/.exec(oneLine(text))?.[0] ?? '';

export interface ClarityCheck {
  question: string;
  clear: boolean;
  why: string;
}

export function propose(intent: SourceFile, spec: SourceFile, catalogue: readonly string[]) {
  const [prd, tech] = [scanLines(intent.text), scanLines(spec.text)];
  const goals = points(under(prd, /^(?:goals?|expected behaviou?r)$/i));
  const useCases = subsectionsOf(tech, /^technical use cases$/i);
  const named = sensorsNamedIn(tech, catalogue);
  const requirements = numbered(prd, String.raw`FR-\d+`).map(({ text }) => text);
  const draft: Draft = {
    title: plainText(/^# (?:[\w-]+:\s*)?(.*)/m.exec(intent.text)?.[1] ?? ''),
    stories:
      useCases.length > 0
        ? useCases.map(storyOf)
        : goals.map((goal) => ({ title: plainText(goal), sentence: '', done: [], criteria: [] })),
    pool: named.filter((id) => catalogue.includes(id)),
    requirements: requirements.length > 0 ? requirements : points(under(tech, /^(?:nfrs?|non-functional)/i)),
    openQuestions: [],
    challenged: [],
  };
  const clarity = [
    storiesAreClear(goals, useCases),
    doneIsApart(draft, catalogue),
    poolIsObvious(named, catalogue),
  ];
  return { summary: summaryOf(prd, tech, goals), clarity, draft };
}

function subsectionsOf(lines: readonly Line[], title: RegExp): Part[] {
  const [section] = partsOf(lines, title);
  return partsOf(section?.lines ?? []).filter(({ level }) => level === (section?.level ?? 0) + 1);
}

/** A box says that something is finished, and any other point what is seen. */
function storyOf({ title, lines }: Part): DraftStory {
  const items = itemsOf(lines);
  return {
    title: plainText(title).replace(/^U[CS]-?\d+\s*[:—–-]\s*/i, ''),
    sentence: /\bAs an? .*?\bI want\b.*?(?:\.(?=\s|$)|$)/i.exec(oneLine(joinLines(lines)))?.[0] ?? '',
    done: items.filter(({ boxed }) => boxed).map(({ text }) => text),
    criteria: items.filter(({ boxed }) => !boxed).map(({ text }) => text),
  };
}

function sensorsNamedIn(tech: Line[], catalogue: readonly string[]): string[] {
  const text = partsOf(tech, /^(?:architecture|cross-cutting)/i)
    .map(({ lines }) => joinLines(lines))
    .join('\n');
  const words = new Set(text.match(/\w+(?:[.-]\w+)*/g));
  const called = Array.from(
    text.matchAll(/\bsensors?:?((?:[\s,]*(?:and\s+)?`[\w.-]+`)+)|`([\w.-]+)` sensor/gi),
    ([, list = '', one = '']) => `${list.replace(/(?<=[\s,])and\s/g, '')} ${one}`.match(/[\w.-]+/g) ?? [],
  );
  return unique([...catalogue.filter((id) => words.has(id)), ...called.flat()]);
}

const stemsOf = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.map((word) => word.slice(0, 5)),
  );

function storiesAreClear(goals: string[], useCases: Part[]): ClarityCheck {
  const stems = useCases.map(({ title, lines }) => stemsOf(`${title} ${joinLines(lines)}`));
  const unmatched = goals.filter((goal) => {
    const scores = stems.map((own) => [...stemsOf(goal)].filter((stem) => own.has(stem)).length);
    const best = Math.max(1, ...scores);
    return scores.filter((score) => score === best).length !== 1;
  });
  const why =
    goals.length === 0
      ? 'Upstream lists no goals.'
      : unmatched.length > 0 &&
        `No single use case of the spec fits ${listed(unmatched.map((goal) => `"${plainText(goal)}"`))}.`;
  return {
    question: 'Does each goal lead to one user story?',
    clear: !why,
    why: why || 'Each goal shares the most words with one use case.',
  };
}

function doneIsApart(draft: Draft, catalogue: readonly string[]): ClarityCheck {
  const [first] = pushBacksOn(draft, catalogue).filter(({ round }) => round <= 3);
  return {
    question: 'Can Done be told from Acceptable?',
    clear: !first,
    why: first?.message ?? 'Each story has a checklist, and criteria beside it.',
  };
}

function poolIsObvious(named: string[], catalogue: readonly string[]): ClarityCheck {
  const unknown = named.filter((id) => !catalogue.includes(id));
  const why =
    named.length === 0
      ? 'The spec names no sensor.'
      : unknown.length > 0 && `There is no sound sensor file for ${listed(unknown)}.`;
  return {
    question: 'Is the sensor pool obvious?',
    clear: !why,
    why: why || `The spec names ${listed(named)}.`,
  };
}

function summaryOf(prd: Line[], tech: Line[], goals: string[]): string[] {
  const envelope = partsOf(tech, /^(?:architecture|apis and data model)/i).flatMap((part) => {
    const parts = subsectionsOf(tech, new RegExp(`^${plainText(part.title).replace(/\W/g, '.')}$`));
    const lead = ({ lines }: Part) => firstSentence(leadOf(lines));
    return parts.length > 0 ? parts.map((one) => `${one.title}: ${lead(one)}`) : lead(part) || [];
  });
  const problem = firstSentence(leadOf(under(prd, /^(?:introduction|overview|problem|summary|symptom)/i)));
  const sections = Object.entries({
    Problem: problem ? [problem] : [],
    Goals: goals,
    'Non-goals': points(under(prd, /^non-goals/i)),
    Architecture: envelope,
  }).map(([title, all]) => ({
    title,
    all: all.length > 0 ? all : ['Not given.'],
    shown: Math.max(1, all.length),
  }));

  // The longest list gives way first, and its last line counts what was left out.
  while (sections.reduce((sum, { shown }) => sum + shown + 1, 0) > MOST_SUMMARY_LINES)
    sections.reduce((longest, next) => (next.shown > longest.shown ? next : longest)).shown--;
  return sections.flatMap(({ title, all, shown }) => {
    const lines =
      shown < all.length ? [...all.slice(0, shown - 1), `And ${all.length - shown + 1} more.`] : all;
    const cut = (text: string) => (text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE - 1)}…` : text);
    return [title, ...lines.map((line) => `- ${cut(plainText(line))}`)];
  });
}
