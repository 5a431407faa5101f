import { closure, unique } from '../../core/collections';
import { voidedAmong } from '../../core/evidence/run';
import type { QueuedFailure, SinceGreen } from '../../core/queue/queue';
import { lastGreen } from '../../core/runs/failures';
import { historyAround } from '../criteria/history';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

const MOST_LISTED = 100;

/** The last commit on which a failing test is known to have passed, and what has changed since. */
export async function sinceGreen(
  { records, past }: Workspace,
  project: Project,
  failure: QueuedFailure,
): Promise<SinceGreen | undefined> {
  const { check, run } = failure;
  const file = (check && project.testCodeOf(check)?.file) ?? '';
  const history = await historyAround({ snapshot: project, records, past }, file.replace(/[^/]*$/, ''));
  const standing = project.runs.filter(({ voided }) => !voided);
  const reference = run ?? standing.at(-1);
  const green = reference && lastGreen(failure, reference, standing);
  const commits = green?.repositories.flatMap(({ commit }) => commit ?? []) ?? [];

  const declared = check?.check.declared;
  const isDeclared = !green && declared?.result === 'pass' && !voidedAmong(project.runs)(declared.ref);
  const versions = isDeclared ? await history?.versionsOf((path) => path === check?.file) : [];
  const recording = versions?.find(
    (version) => declared?.date !== undefined && version.file?.text.includes(declared.date),
  )?.entry;

  const commit = commits.find((one) => history?.byOid.has(one)) ?? commits[0] ?? recording?.oid;
  const date = green?.startedAt ?? recording?.date;
  if (commit === undefined || date === undefined) return undefined;
  if (!history?.byOid.has(commit)) return { commit, date };

  const before = new Set(closure([commit], (oid) => history.byOid.get(oid)?.parents ?? []));
  const changed = unique([...(await history.changedSince(commit)), ...(await history.uncommitted())]);
  return {
    commit,
    date,
    commits: [...history.byOid.values()]
      .filter(({ oid }) => !before.has(oid))
      .slice(0, MOST_LISTED)
      .map(({ oid, message, author }) => ({
        commit: oid,
        subject: message.split('\n', 1)[0] ?? '',
        author: author.name,
      })),
    files: changed
      .filter((path) => !project.isBookkeeping(path))
      .sort((a, b) => Number(project.isCode(b)) - Number(project.isCode(a)))
      .slice(0, MOST_LISTED),
  };
}
