import { buffer } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import type { ReturnedFile } from '../../core/authoring/generation';
import { Failure } from '../../core/failure';
import { decodeText } from '../../core/text/decode';
import { withGivenFiles, type GivenFile, type Source } from '../ingest/given-files';

const MOST_MIB = 32;
const TEXT = /\.(?:md|markdown|txt)$/i;
/** What macOS adds to a zip. */
const RESOURCE_FORK = /(?:^|\/)\._[^/]*$/;

const mayHoldTests = ({ name, picked }: GivenFile) =>
  picked || (TEXT.test(name) && !RESOURCE_FORK.test(name));

/** A model's command may colour what it prints. */
const textIn = async (file: GivenFile) => stripVTControlCharacters(decodeText(await buffer(file.bytes())));

/** The text of the files, folders and zips that came back. */
export const readReturnedFiles = (sources: readonly Source[]): Promise<ReturnedFile[]> =>
  withGivenFiles(sources, async (given) => {
    const wanted = given.filter(mayHoldTests);
    if (wanted.reduce((sum, { size }) => sum + size, 0) > MOST_MIB * 1024 * 1024)
      throw new Failure(
        'invalid-input',
        `These files hold over ${MOST_MIB} MiB.`,
        'Give only the acceptance tests.',
      );
    const files: ReturnedFile[] = [];
    for (const file of wanted) files.push({ name: file.name, picked: file.picked, text: await textIn(file) });
    return files;
  });
