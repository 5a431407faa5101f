/** An issue's criteria, as its goal, its plan and its bundle tell of them together. */
import { groupBy, unique } from '../../collections';
import { typeNamed, type CriterionType } from '../../flow/types';
import type { Position } from '../../model/node';
import { itemsOf, oneLine } from '../../text/blocks';
import { flagAt, listAt, textAt, textsAt, valueAt, wordAt } from '../../text/fields';
import { scanLines } from '../../text/markdown';
import { fieldLocator, parseYaml } from '../../text/yaml';
import type { SourceFile } from '../format';
import { speller } from '../spelling';
import { commandIn, entriesIn, type Entry } from './bundle';
import { placeOf, type FlowFile } from './paths';
import { plannedIn, sameWords } from './plan';

interface Stated extends Position {
  id: string;
  text: string;
  status?: string;
  mustPass?: boolean;
  type?: string;
  command?: string;
  expected?: string;
  notPromised?: string[];
}

const PLANNED = ['type', 'command', 'expected', 'notPromised'] as const;

export interface FlowCriterion extends Omit<Stated, 'type' | 'command'> {
  /** Its place in the issue, from 1. A bundle knows it by that alone. */
  number: number;
  type?: CriterionType;
  command?: { text: string; file: string };
  /** Its own non-goals. */
  notPromised: string[];
  /** What the goal sets, and so no plan can. */
  fixed: (typeof PLANNED)[number][];
  entry?: Entry;
}

export interface Issue extends Position {
  key: string;
  root: string;
  name: string;
  title: string;
  status?: string;
  nonGoals: string[];
  files: Partial<Record<FlowFile, SourceFile>>;
  criteria: FlowCriterion[];
  damage?: { message: string; line: number };
}

export function issuesIn(sources: readonly SourceFile[]): Issue[] {
  const placed = sources.flatMap((file) => {
    const place = placeOf(file.path);
    return place ? { ...place, file } : [];
  });
  return [...groupBy(placed, ({ root, name }) => root + name)].flatMap(([key, own]) => {
    const files: Issue['files'] = Object.fromEntries(own.map(({ kind, file }) => [kind, file]));
    const { root = '', name = '' } = own[0] ?? {};
    const goal = files.goal && readGoal(files.goal);
    const { stated, ...rest } = goal ?? { stated: undefined };
    const criteria = merged(stated, files);
    const file = files.goal?.path ?? criteria[0]?.file;
    return file
      ? { key, root, name, title: name, nonGoals: [], ...rest, file, line: 1, files, criteria }
      : [];
  });
}

export const spelt = speller(/^AC-?\d+$/, 'document');

function readGoal(goal: SourceFile) {
  const [file, { text }] = [goal.path, spelt(goal)];
  const parsed = parseYaml(text);
  if (!parsed.ok) return { damage: parsed, stated: [] };
  const { fields } = parsed;
  const lineOf = fieldLocator(text);
  const listed = listAt(fields, 'objective.acceptance-criteria');
  const stated = listed.map((item, at): Stated => {
    const status = wordAt(item, 'status');
    return {
      id: textAt(item, 'id') ?? `AC${at + 1}`,
      text: oneLine(typeof item === 'string' ? item : (textAt(item, 'text') ?? '')),
      file,
      line: lineOf(['objective', 'acceptance_criteria', at]),
      status: wordAt(fields, 'lifecycle.status') === 'achieved' ? 'pass' : status,
      mustPass: flagAt(item, 'must-pass'),
      type: textAt(item, 'verification-type', 'type'),
      command: textAt(item, 'verification-command'),
      expected: textAt(item, 'expected-evidence'),
      notPromised: valueAt(item, 'does-not-promise') ? textsAt(item, 'does-not-promise') : undefined,
    };
  });
  const blank = stated.find((one) => !one.text);
  const damage =
    listed.length === 0
      ? { message: 'it has no objective.acceptance_criteria', line: lineOf(['objective']) }
      : blank && { message: `${blank.id} has no text`, line: blank.line };
  return {
    title: oneLine(textAt(fields, 'objective.outcome', 'metadata.id') ?? file),
    status: wordAt(fields, 'lifecycle.status'),
    nonGoals: textsAt(fields, 'specification.non-goals').map(oneLine),
    stated,
    damage,
  };
}

/** The goal outranks the plan, and the plan the bundle. */
function merged(inGoal: Stated[] | undefined, { plan, evidence }: Issue['files']): FlowCriterion[] {
  const blocks = plan ? plannedIn(plan) : [];
  const entries = evidence ? entriesIn(evidence) : [];
  const inBundle = entries.map(({ number, text, line }) => ({
    id: `AC${number}`,
    text,
    line,
    file: evidence?.path ?? '',
  }));
  const onlyPlanned = blocks
    .filter((block) => !inBundle.some(({ text }) => sameWords(text, block.text)))
    .map(({ text, line }, at) => ({
      id: `AC${inBundle.length + at + 1}`,
      text: oneLine(text),
      line,
      file: plan?.path ?? '',
    }));

  return (inGoal ?? [...inBundle, ...onlyPlanned]).map((stated: Stated, at) => {
    const number = inGoal ? at + 1 : Number(stated.id.slice(2));
    const block = blocks.find(({ text }) => sameWords(text, stated.text));
    const entry = entries.find((one) => one.number === number);
    const { type, command, notPromised } = entry?.fields ?? {};
    const commands = [
      { text: stated.command, file: stated.file },
      { text: commandIn(block?.command), file: plan?.path ?? '' },
      { text: commandIn(command?.text), file: evidence?.path ?? '' },
    ];
    return {
      ...stated,
      number,
      entry,
      fixed: PLANNED.filter((name) => stated[name] !== undefined),
      type: typeNamed(stated.type ?? block?.type ?? type?.text),
      command: commands.find((one): one is { text: string; file: string } => one.text !== undefined),
      expected: stated.expected ?? block?.expected,
      notPromised: stated.notPromised ?? pointsOf(block?.notPromised ?? notPromised?.text),
    };
  });
}

function pointsOf(text = ''): string[] {
  const items = itemsOf(scanLines(text)).map((item) => item.text);
  return items.length > 0 || !text ? items : [oneLine(text)];
}

export const allNotPromised = ({ nonGoals }: Issue, { notPromised }: FlowCriterion): string[] =>
  unique([...nonGoals, ...notPromised]);

/** Which of the four things that a plan must give are lacking. */
export function unplanned(issue: Issue, criterion: FlowCriterion): string[] {
  const promises = allNotPromised(issue, criterion).filter((text) => !/^n\/?a\W*$/i.test(text));
  return [
    !criterion.type && 'type',
    !criterion.command && 'command',
    !criterion.expected && 'expected evidence',
    promises.length === 0 && '"does not promise"',
  ].filter((lack) => lack !== false);
}
