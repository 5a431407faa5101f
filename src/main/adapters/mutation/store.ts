import { Failure } from '../../core/failure';
import { mutationRecord, type MutationRecord } from '../../core/mutation/record';
import { storedFormat } from '../files/stored-format';
import type { RecordsFolder } from '../records/folder';
import { addSealed, checkSeal } from '../records/seal';
import { shelfReader } from '../records/shelf';
import { maskedRecord } from '../runner/credentials';
import { FEWER_FILES } from './read-report';

/** A larger record could not be read back, and would then block every gate. */
const LARGEST_RECORD = 15 * 1024 * 1024;

const format = storedFormat('mutation', mutationRecord);

const compact = (json: string) => JSON.stringify(JSON.parse(json));

export async function storeMutations(folder: RecordsFolder, record: MutationRecord): Promise<void> {
  const text = compact(format.write(maskedRecord(record)));
  if (Buffer.byteLength(text) > LARGEST_RECORD)
    throw new Failure('unsupported', 'These results are too many for one record.', FEWER_FILES);
  await addSealed(folder, 'mutations', record.id, `${text}\n`);
}

export const readMutations = shelfReader('mutations', (file): MutationRecord => {
  const record = format.read(file.source().text, file.path);
  checkSeal(record.id, file.source());
  return record;
});
