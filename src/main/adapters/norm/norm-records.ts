import { z } from 'zod';
import { byCheck } from '../../core/evidence/observation';
import { Failure } from '../../core/failure';
import type { Check } from '../../core/model/node';
import { amongOthers, normRecord, outcomeOf, type NormRecord } from '../../core/norm/record';
import { storedFormat } from '../files/stored-format';
import type { RecordsFolder } from '../records/folder';
import { addSealed, checkSeal } from '../records/seal';
import { shelfReader } from '../records/shelf';
import { maskedRecord } from '../runner/credentials';
import type { Snapshot } from '../workspace/snapshot';

// The outcome is stored for people and scripts. Reading works it out again from the facts.
const format = storedFormat('norm-check', normRecord.extend({ outcome: z.string() }));
const outputFormat = storedFormat('norm-check-output', z.object({ output: z.string().optional() }));

const outputName = (id: string) => `${id}.output.json`;

export async function storeNormCheck(folder: RecordsFolder, record: NormRecord, output: string | undefined) {
  await folder.add('logs', outputName(record.id), outputFormat.write(maskedRecord({ output })));
  const text = format.write({ ...maskedRecord(record), outcome: outcomeOf(record) });
  await addSealed(folder, 'norm-checks', record.id, text);
}

const readShelf = shelfReader('norm-checks', (file): NormRecord => {
  const record = format.read(file.source().text, file.path);
  checkSeal(record.id, file.source());
  return record;
});

export function readNormChecks(folder: RecordsFolder, { graph, ownFingerprint }: Snapshot) {
  const { records, findings } = readShelf(folder);
  records.sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt));
  const about = byCheck(
    records.map((record) => ({ ...record.check, record })),
    graph,
    ownFingerprint,
  );
  /** Newest first. */
  function historyOf(check: Check): NormRecord[] {
    const own = about(check).map(({ record }) => record);
    return own.map((record) => amongOthers(record, own));
  }
  return { findings, historyOf };
}

/** What the edited test said, where the logs are on this machine. */
export function outputOf(folder: RecordsFolder, id: string): string | undefined {
  try {
    const file = folder.find('logs', outputName(id));
    return file && outputFormat.read(file.source().text, file.path).output;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
