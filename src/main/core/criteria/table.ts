/** Criterion → check → result. */
import { closure } from '../collections';
import { isGreen, type Basis, type Result, type State } from '../evidence/types';
import { casesOf, stepAfter, verdictOn, type Case } from '../flow/verdict';
import { METHOD_NAMES } from '../formats/criteria';
import { documentIn } from '../formats/yoke/document';
import { CRITERIA_DOCUMENT } from '../formats/yoke';
import type { Finding } from '../model/finding';
import type { Check, Method, TraceNode } from '../model/node';
import { counted } from '../phrases';
import { escaped, table } from '../reports/markdown';
import type { Subject } from '../rules/subject';
import { checksOf, missingFrom } from './missing';

export interface CheckRow {
  key: string;
  id: string;
  /** `test`, `command`, `sensor` or `manual`. */
  kind: string;
  /** Its command, where its code is, or why it is manual. */
  binding: string;
  state: State;
  result: Result;
  basis?: Basis;
  stale: boolean;
  date?: string;
}

export interface CriterionRow extends Pick<
  TraceNode,
  'key' | 'id' | 'kind' | 'title' | 'file' | 'line' | 'live'
> {
  method: Method;
  /** The area, spec, goal or document that holds it. */
  group: string;
  /** As its file says, which is never evidence. */
  status?: string;
  state: State;
  /** Each of its checks has a fresh pass that counts. */
  met: boolean;
  /** Why it has nothing to test, on a person's word. It is then neither met nor missing anything. */
  exempt?: string;
  checks: CheckRow[];
  /** What must pass before it is evaluated. */
  awaits: CheckRow[];
  missing: { text: string; next: string }[];
  /** Where sensors can be chosen for it: those of the pool, and those chosen. */
  sensors?: { pool: string[]; chosen: string[] };
}

export function criteriaTable(subject: Subject): CriterionRow[] {
  const { graph, assessment, sources } = subject;
  const files = new Map(sources.map((file) => [file.path, file]));
  const flowCases = new Map(casesOf(subject).map((one) => [one.node, one]));
  const rowOf = (check: Check): CheckRow => {
    const {
      key,
      id,
      kind,
      check: { command, location, manual },
    } = check;
    const { state, result, basis, stale, date } = assessment.evidenceOf(check);
    return {
      key,
      id,
      kind,
      binding: command?.text ?? location ?? manual ?? '',
      state,
      result,
      basis,
      stale,
      date,
    };
  };
  return graph.nodes.flatMap((node) => {
    const { key, id, kind, title, file, line, live, role, method, status } = node;
    if (role !== 'criterion' || !method) return [];
    const [, ...groups] = closure([node], (part) => graph.targets(part, 'part-of'));
    const checks = checksOf(assessment, node).map(rowOf);
    const lacks = missingFrom(node, assessment).map(({ text, next }) => ({ text, next }));
    const missing = lacks.length > 0 ? lacks : objectionsOfFlow(subject, flowCases.get(node));
    const seen = assessment.stateOf(node);
    const state = isGreen(seen) && missing.length > 0 ? 'unconfirmed' : seen;
    const source = groups.at(-1)?.kind === CRITERIA_DOCUMENT ? files.get(file) : undefined;
    const pool = source && documentIn(source).pool.map((sensor) => sensor.id);
    return {
      ...{ key, id, kind, title, file, line, live, method, status, state, checks, missing },
      group: groups.at(-1)?.id ?? '',
      exempt: assessment.exemptionOf(node)?.reason,
      met: isGreen(state) && missing.length === 0,
      awaits: groups.flatMap((group) => checksOf(assessment, group)).map(rowOf),
      sensors: pool && {
        pool,
        chosen: pool.filter((sensor) => checks.some((check) => check.id === `${id}/${sensor}`)),
      },
    };
  });
}

/** flow asks for more than a command that passes. */
function objectionsOfFlow(subject: Subject, one: Case | undefined): CriterionRow['missing'] {
  const judged = one && verdictOn(subject, one);
  if (!judged || judged.verdict === 'PASS') return [];
  return [{ text: `Its verdict is ${judged.verdict}. ${judged.reasons.join(' ')}`, next: stepAfter(judged) }];
}

export function tallyOf(rows: readonly CriterionRow[], unreadable: readonly Finding[]): string {
  const live = rows.filter((row) => row.live && row.exempt === undefined);
  const met = `${live.filter((row) => row.met).length} of ${counted(live.length, 'criterion', 'criteria')} met`;
  const files = new Set(unreadable.map(({ file }) => file)).size;
  return files > 0 ? `${met}, and ${counted(files, 'file')} could not be read` : met;
}

export function criteriaMarkdown(rows: readonly CriterionRow[], tally: string): string {
  const groups = new Map(rows.map(({ method, group }) => [`${method}\n${group}`, { method, group }]));
  const sections = [...groups.values()].flatMap(({ method, group }) => {
    const cells = rows
      .filter((row) => row.method === method && row.group === group)
      .map(({ id, title, live, status, checks, met, missing, exempt }) => [
        `**${escaped(id)}** ${escaped(title)}`,
        checks.map(({ kind, binding }) => escaped(`${kind}: ${binding}`)).join('<br>') || 'none',
        live ? checks.map(resultOf).join('<br>') || 'none' : (status ?? 'not in force'),
        exempt
          ? `nothing to test: ${escaped(exempt)}`
          : met
            ? 'nothing'
            : missing.map(({ text }) => escaped(text)).join('<br>'),
      ]);
    return [
      `## ${escaped(group)} (${METHOD_NAMES[method]})`,
      table(['Criterion', 'Check', 'Result', 'Missing'], cells),
    ];
  });
  return `${['# Acceptance criteria', `${tally}.`, ...sections].join('\n\n')}\n`;
}

function resultOf({ state, result, basis, date }: CheckRow): string {
  const notes = [
    ['stale', 'unconfirmed', 'proved'].includes(state) && state,
    basis,
    date?.slice(0, 10),
  ].filter(Boolean);
  return notes.length > 0 ? `${result} (${notes.join(', ')})` : result;
}
