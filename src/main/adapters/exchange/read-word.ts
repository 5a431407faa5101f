import { Failure } from '../../core/failure';
import { markContract } from '../../core/word/mark-contract';
import type { MarkedContract } from '../../core/word/model';
import { readBody } from './word/body';
import { openWord } from './word/parts';
import { Remarks } from './word/remarks';

/** Reads a DOCX file. An amendment quotes clauses of its contract, and those are not taken for its own. */
export async function readWord(
  name: string,
  bytes: Buffer,
  { amendment = false } = {},
): Promise<MarkedContract> {
  const remarks = new Remarks();
  const blocks = readBody(await openWord(name, bytes), remarks);
  if (blocks.length === 0)
    throw new Failure(
      'invalid-file',
      `${name} has no text to read.`,
      'If it is a scan, or its text is in text boxes, get a copy with ordinary text.',
      { file: name },
    );
  const { notes, ...contract } = markContract(blocks, amendment);
  return { ...contract, leftOut: remarks.leftOut(), notes: [...remarks.notes(), ...notes] };
}
