import type { Source } from '../formats/renar/artifact';
import { splitSource } from '../formats/renar/parse/source';
import type { Finding } from '../model/finding';
import type { Position } from '../model/node';
import { textAt, valueAt } from '../text/fields';
import { lineOfField } from '../text/yaml';
import { error, warning, type ReturnedFile } from './generation';
import { CONTRACT_FILE, FORMAT_FILE, revisionIn } from './pack';
import { splitAnswer } from './split-answer';

/** One test as it came back. Its lines are those of the file that held it. */
export type ReturnedTest = Source;

export interface Returned {
  tests: ReturnedTest[];
  problems: Finding[];
  /** The revisions of the packs that came back with them. */
  packRevisions: string[];
}

export const placeOf = ({ file, yaml, yamlLine }: ReturnedTest, ...field: string[]): Position => ({
  file,
  line: lineOfField(yaml, field, yamlLine),
});

const baseName = (name: string) => name.slice(name.lastIndexOf('/') + 1);

export const isOfPack = (name: string): boolean => [CONTRACT_FILE, FORMAT_FILE].includes(baseName(name));

export function readReturned(files: readonly ReturnedFile[]): Returned {
  const read = files.filter(({ name }) => !isOfPack(name)).flatMap(readFile);
  return {
    tests: read.filter((one) => 'fields' in one),
    problems: read.filter((one) => 'rule' in one),
    packRevisions: files.flatMap(
      ({ name, text }) => (baseName(name) === FORMAT_FILE && revisionIn(text)) || [],
    ),
  };
}

function readFile({ name: file, text, picked }: ReturnedFile): (ReturnedTest | Finding)[] {
  const pieces = splitAnswer(text);
  return (pieces.length > 0 ? pieces : [{ text, line: 1 }]).map((piece) => {
    const source = splitSource(file, piece.text);
    const shift = piece.line - 1;
    if ('message' in source)
      return error(
        'returned-unreadable',
        { file, line: source.line + shift },
        `The front matter cannot be read: ${source.message}.`,
        'Correct that line, or generate it again. A title that holds ": " needs quotes.',
      );
    if (valueAt(source.fields, 'verifies') !== undefined || /^AT-/i.test(textAt(source.fields, 'id') ?? ''))
      return { ...source, yamlLine: source.yamlLine + shift, bodyLine: source.bodyLine + shift };
    const place = { file, line: piece.line };
    return picked || /^AT-\d/i.test(baseName(file))
      ? error(
          'returned-unreadable',
          place,
          'This is not an acceptance test: it has no front matter with "verifies".',
          `Have it written as ${FORMAT_FILE} shows.`,
        )
      : warning(
          'returned-ignored',
          place,
          'This is not an acceptance test, so it is left out.',
          'Check that it was not meant as one.',
        );
  });
}
