import { z } from 'zod';
import { Failure } from '../../core/failure';
import { replayRecord, verdictOf, type ReplayRecord } from '../../core/proving/replay';
import { storedFormat } from '../files/stored-format';
import type { RecordsFolder } from '../records/folder';
import { addSealed, checkSeal } from '../records/seal';
import { shelfReader } from '../records/shelf';
import { masker, maskedRecord } from '../runner/credentials';

// The verdict is stored for people and scripts. Reading works it out again from the facts.
const format = storedFormat('replay', replayRecord.extend({ red: z.boolean(), green: z.boolean() }));
const outputs = z.object({ before: z.string().optional(), head: z.string().optional() });
const outputsFormat = storedFormat('replay-outputs', outputs);

type Outputs = z.infer<typeof outputs>;

export interface Replay extends ReplayRecord {
  basis: 'observed' | 'imported';
}

const outputsName = (id: string) => `${id}.outputs.json`;

export async function storeReplay(folder: RecordsFolder, replay: ReplayRecord, said: Outputs): Promise<void> {
  const { red, green } = verdictOf(replay);
  const text = format.write({ ...maskedRecord(replay), red, green });
  const [before, head] = [said.before, said.head].map((output) => output && masker()(output));
  await folder.add('logs', outputsName(replay.id), outputsFormat.write({ before, head }));
  await addSealed(folder, 'replays', replay.id, text);
}

export const readReplays = shelfReader('replays', (file): Replay => {
  const replay = format.read(file.source().text, file.path);
  return { ...replay, basis: checkSeal(replay.id, file.source()) };
});

/** What the test said on each side, where the logs are on this machine. */
export function outputsOf(folder: RecordsFolder, id: string): Outputs {
  try {
    const file = folder.find('logs', outputsName(id));
    return file ? outputsFormat.read(file.source().text, file.path) : {};
  } catch (error) {
    if (error instanceof Failure) return {};
    throw error;
  }
}
