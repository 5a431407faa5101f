import { closure } from '../collections';
import { amendmentsOf } from '../contract-clauses';
import type { Run } from '../evidence/run';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { escaped } from '../reports/markdown';
import type { Suite } from '../testing/types';
import { lastGreen, type Failed } from './failures';
import { excerptAbout, tailOf } from './log-excerpt';
import { bullets, codeSpan, fenced } from './markdown';
import { outcomeOfPart } from './outcome';
import { shellWord } from './shell-word';

export interface NoteFacts {
  failed: Failed;
  run: Run;
  /** The runs before it that stand, oldest first. */
  earlier: readonly Run[];
  graph: Graph;
  /** The suites that may hold the test, as they are today. */
  suites: readonly Suite[];
  /** Absent when it is not on this machine. */
  log?: string;
}

/** A draft for an issue tracker, in Markdown. Nothing that a project wrote can become markup in it. */
export function bugNote(facts: NoteFacts): string {
  const { failed, run, graph } = facts;
  const check = failed.kind === 'check' ? graph.node(failed.key) : undefined;
  const subject = { check: failed.id, untraced: `The test "${failed.id}"`, suite: `The suite ${failed.id}` }[
    failed.kind
  ];
  const expected = check?.check?.criteria.pass;
  const blocks = [
    `# ${escaped(`${subject} fails${check?.title ? `: ${check.title}` : ''}`)}`,
    bullets([
      check && `Test: ${escaped(`${check.id}, in ${check.file}`)}`,
      check?.check?.location && `Code: ${codeSpan(check.check.location)}`,
      `Run: ${escaped(`${run.id} (${run.basis}${run.voided ? ', voided' : ''}) on ${run.environment}`)}`,
      `Commit: ${escaped(commitsOf(run))}`,
      `Last green commit: ${escaped(lastGreenOf(facts))}`,
    ]),
    '## What it verifies',
    check ? verified(check, graph) : UNTRACED[failed.kind],
    ...(expected ? ['## Expected', fenced(expected)] : []),
    '## Failing output',
    outputOf(facts),
    '## To reproduce',
    ...reproduction(facts, check),
  ];
  return `${blocks.join('\n\n')}\n`;
}

const UNTRACED: Record<Failed['kind'], string> = {
  check: 'Not known: the project no longer has this check.',
  untraced: 'Not known: no TC or AT points at this test.',
  suite: 'Not known: the suite writes no reports, so only its exit code says that something failed.',
};

const commitsOf = ({ repositories }: Run): string =>
  repositories
    .map(({ path, commit, clean }) => {
      const state = commit === null ? 'none' : clean ? commit : `${commit}, with uncommitted changes`;
      return repositories.length > 1 ? `${state} in ${path}` : state;
    })
    .join('; ');

function lastGreenOf({ failed, run, earlier }: NoteFacts): string {
  const green = lastGreen(failed, run, earlier);
  if (!green) return 'none on record';
  const seen = failed.kind === 'untraced' ? 'not among the failures of' : 'passed in';
  const sameCode = green.codeFingerprint === run.codeFingerprint ? ' The code was the same.' : '';
  return `${commitsOf(green)} (${seen} run ${green.id} on ${green.environment}).${sameCode}`;
}

/** Nearest first, up to the clauses, with their words and those of their amendments. */
function verified(check: TraceNode, graph: Graph): string {
  const above = (node: TraceNode) => {
    const sources = graph.targets(node, 'derives-from');
    // As in triage, only what names no clause of its own follows its parent.
    const parents = sources.some(isClause) ? [] : graph.targets(node, 'parent', 'implements');
    return [...graph.targets(node, 'verifies', 'verifies-task'), ...sources, ...parents];
  };
  const [, ...claims] = closure([check], above);
  if (claims.length === 0) return 'Not known: it is linked to nothing.';
  const line = (node: TraceNode, label = node.id) => {
    const words = isClause(node) && node.body.trim() ? `: ${node.body}` : '';
    return `**${escaped(label)}** ${escaped(node.title + words)}`;
  };
  const amendments = (claim: TraceNode) => (isClause(claim) ? amendmentsOf(graph, claim) : []);
  return bullets(
    claims.flatMap((claim) => [
      line(claim),
      ...amendments(claim).map((amendment) => line(amendment, `Amended by ${amendment.id}`)),
    ]),
  );
}

const isClause = ({ role }: TraceNode) => role === 'clause';

function outputOf({ failed, run, log }: NoteFacts): string {
  const message = failed.kind === 'suite' ? undefined : run.messages.get(failed.key);
  if (message) return fenced(message);
  if (!log?.trim()) return 'The output of this run is not on this machine.';
  return `From the log:\n\n${fenced(failed.kind === 'untraced' ? excerptAbout(log, failed.key) : tailOf(log))}`;
}

function reproduction({ failed, run, suites }: NoteFacts, check: TraceNode | undefined): string[] {
  const checkouts = run.repositories.flatMap(({ path, commit }) => {
    const folder = path === '.' ? '' : ` -C ${shellWord(path)}`;
    return commit !== null && /^[0-9a-f]+$/.test(commit) ? `git${folder} switch --detach ${commit}` : [];
  });
  const environment = suites
    .flatMap(({ environments }) => Object.keys(environments))
    .find((name) => run.environment.endsWith(`:${name}`));
  const [suite, ...others] = suites;
  const command = [
    'tracebench run',
    check && suite?.single && others.length === 0
      ? `--test ${shellWord(check.key)}`
      : run.parts.length === 1 && run.selection === 'evals' && shellWord(run.parts[0]?.name ?? ''),
    environment && `--env ${shellWord(environment)}`,
  ];
  const red = run.parts.filter((part) =>
    failed.kind === 'suite'
      ? part.name === failed.key
      : ['failed', 'timed-out', 'stopped'].includes(outcomeOfPart(part, run)),
  );
  return [
    fenced([...checkouts, command.filter(Boolean).join(' ')].join('\n'), 'sh'),
    ...red.flatMap(({ folder, command }) => [
      `It failed under this command${folder === '.' || !folder ? '' : `, in ${escaped(folder)}`}:`,
      fenced(command, 'sh'),
    ]),
  ];
}
