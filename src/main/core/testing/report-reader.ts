import { Failure } from '../failure';
import { conflictIn, conflictLine } from '../text/conflict';
import { readJsonReport } from './json-report';
import { JunitReader } from './junit';
import type { ReportedCase } from './reported-case';

/** XML is read as it comes. JSON has to be held whole. */
const MOST_JSON_CHARACTERS = 256 * 1024 * 1024;

/** Reads a report of any kind that is known, by its content. Throws a `Failure` unless the whole of it is sound. */
export async function readReport(file: string, pieces: AsyncIterable<string>): Promise<ReportedCase[]> {
  const seen: { line: number; conflict?: number } = { line: 1 };
  async function* watched() {
    for await (const piece of pieces) {
      seen.conflict ??= conflictLine(piece, seen.line);
      for (let at = piece.indexOf('\n'); at >= 0; at = piece.indexOf('\n', at + 1)) seen.line++;
      yield piece;
    }
  }
  try {
    return await readByContent(file, watched());
  } catch (error) {
    // In a sound report, a marker is only what some test printed.
    throw seen.conflict && error instanceof Failure ? conflictIn(file, seen.conflict) : error;
  }
}

async function readByContent(file: string, pieces: AsyncIterable<string>): Promise<ReportedCase[]> {
  const xml = new JunitReader(file);
  let json: string | undefined;
  let begun = false;
  for await (const piece of pieces) {
    if (!begun && piece.trimStart().startsWith('{')) json = '';
    begun ||= piece.trim() !== '';
    if (json === undefined) xml.write(piece);
    else if ((json += piece).length > MOST_JSON_CHARACTERS)
      throw new Failure('invalid-file', 'The JSON report is over 256 MiB.', 'Divide the suite into shards.', {
        file,
      });
  }
  return json === undefined ? xml.end() : readJsonReport(file, json);
}
