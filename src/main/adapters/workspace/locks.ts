/** What keeps a window and a command line, or two of either, out of each other's way in one project. */
import { join } from 'node:path';
import { removeAbandoned } from '../files/drafts';
import { withLock } from '../home/locks';
import type { Layout } from './layout';

/** One repository can belong to several projects, so each is locked. */
const namesOf = (kind: string, { places }: Layout) => places.map(({ folder }) => `${kind} ${folder}`);

/** Two runs would write the same report files, and could be credited with each other's results. A run is long, so the second is refused. */
export const runningAlone = <T>(layout: Layout, work: () => Promise<T>): Promise<T> =>
  withLock(
    {
      names: namesOf('run', layout),
      doing: 'running commands or switching the branch in this project',
      patienceMs: 500,
    },
    () => afterTidying(layout, work),
  );

/** A change is short, so the second waits, and then decides on what the first has left. */
export const changingAlone = <T>(layout: Layout, work: () => Promise<T>): Promise<T> =>
  withLock({ names: namesOf('change', layout), doing: 'changing this project', patienceMs: 60_000 }, () =>
    afterTidying(layout, work),
  );

async function afterTidying<T>({ root, places }: Layout, work: () => Promise<T>): Promise<T> {
  await removeAbandoned(places.flatMap(({ drafts }) => drafts.map((path) => join(root, path))));
  return work();
}
