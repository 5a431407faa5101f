import { currentRound } from '../../adapters/acceptance/rounds';
import { clearGate, followedTests } from '../../adapters/lyceum/clear-gates';
import { readLog } from '../../adapters/records/runs';
import { runSuite } from '../../adapters/runs/run-suite';
import { selectTests } from '../../adapters/runs/select-tests';
import { commitBookkeeping } from '../../adapters/workspace/bookkeeping';
import { changingAlone } from '../../adapters/workspace/locks';
import { unique } from '../../core/collections';
import type { RunRecord } from '../../core/evidence/run';
import type { Clearing } from '../../core/lyceum/facts';
import type { Finding } from '../../core/model/finding';
import { findRun } from '../../core/runs/history';
import { tailOf } from '../../core/runs/log-excerpt';
import type { Session } from '../session';
import type { RunReport } from '../views';
import type { Handlers } from './handler';
import { historyHandlers } from './run-history';
import { noteHandlers } from './run-notes';
import { runDetail } from './run-views';
import { voidHandlers } from './run-voids';
import { showingOutput } from './showing-output';

export { runView } from './run-views';

export const runHandlers = {
  async 'suite.run'(wanted, context) {
    const session = context.session();
    const snapshot = await context.consented();
    const selected = {
      ...selectTests(snapshot, wanted),
      round: wanted.trials ? currentRound(await session.project()).id : undefined,
      followed: await followedTests(session.workspace, snapshot),
    };
    const commands = unique([
      ...selected.jobs.map(({ command }) => command),
      ...(selected.commanded ?? []).flatMap(({ check }) => check.command?.text ?? []),
    ]);
    return showingOutput(context, commands.join('; '), async (watched) => {
      const run = await runSuite(session.workspace, snapshot, selected, watched);
      const report = () => reportRun(session, run, wanted);
      return wanted.commit ? changingAlone(snapshot.layout, report) : report();
    });
  },

  ...historyHandlers,
  ...noteHandlers,
  ...voidHandlers,
} satisfies Partial<Handlers>;

interface StoredRun {
  record: RunRecord;
  messages: ReadonlyMap<string, string>;
  findings: Finding[];
  clearing?: Clearing;
}

/** The answer for a run that has just been stored, after its bookkeeping if that was asked for. */
export async function reportRun(
  session: Session,
  { record, findings, clearing }: StoredRun,
  { commit }: { commit: boolean },
): Promise<RunReport> {
  const gate =
    clearing ?? (await clearGate(session.workspace, await (await session.refresh()).project(), record));
  const kept = commit ? await commitBookkeeping(session.workspace, record) : undefined;
  const project = await (await session.refresh()).project();
  const { records } = session.workspace;
  const detail = runDetail(findRun(project.runs, record.id), project, records);
  const log = detail.run.succeeded ? undefined : await readLog(records, record);
  return {
    ...detail,
    gate,
    logTail: log && tailOf(log.text),
    findings: [...findings, ...(kept?.findings ?? [])],
    bookkeeping: kept && { files: kept.files, commits: kept.commits, refusal: kept.refusal },
  };
}
