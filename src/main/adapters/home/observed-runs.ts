import { join } from 'node:path';
import { z } from 'zod';
import { storedFormat } from '../files/stored-format';
import { homeFolder, readHomeFile, writeHomeFile } from './home';

const format = storedFormat('observed-run', z.object({ sha256: z.string() }));
const fileOf = (runId: string) => join(homeFolder(), 'observed', `${runId}.json`);

/** Notes that this user's Tracebench made a run record. One that merely came with a repository has no such note. */
export const noteObservedRun = (runId: string, sha256: string): Promise<void> =>
  writeHomeFile(fileOf(runId), format, { sha256 });

export const observedRunHash = (runId: string): string | undefined =>
  readHomeFile(fileOf(runId), format)?.sha256;
