/** Finds the parts of a DOCX file, and refuses any other file. */
import { posix } from 'node:path';
import { Failure } from '../../../core/failure';
import { childAt, childrenAt, parseXml, type XmlElement } from '../xml';
import { isOldOffice, isZip, openZip, type Zip } from '../zip';

export interface WordParts {
  name: string;
  body: XmlElement;
  styles?: XmlElement;
  numbering?: XmlElement;
  footnotes?: XmlElement;
  endnotes?: XmlElement;
  headersAndFooters: XmlElement[];
}

const SAVE_AS = 'Open it in Word or LibreOffice and save it as a Word document (.docx).';
/** The name of the stream that holds a document with a password. */
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

export async function openWord(name: string, bytes: Buffer): Promise<WordParts> {
  const refuse = (why: string, next = SAVE_AS) =>
    new Failure('invalid-file', `${name} ${why}.`, next, { file: name });
  if (isOldOffice(bytes))
    throw bytes.includes(ENCRYPTED)
      ? refuse('is protected by a password', 'Open it in Word and save a copy without the password.')
      : refuse('is in the old Word format (.doc)');
  if (bytes.length === 0) throw refuse('is empty', 'Copy or download it again.');
  if (!isZip(bytes)) throw refuse('is not a Word document (.docx)');

  const zip = await openZip(name, bytes);
  const read = async (path: string | undefined) => {
    const content = path === undefined ? undefined : await zip.read(path);
    return content && parseXml(name, content);
  };
  const [main = 'word/document.xml'] = (await relationsOf(name, zip, ''))('officeDocument');
  const body = childAt(await read(main), 'body');
  if (!body) throw refuse('is not a Word document (.docx)');

  const related = await relationsOf(name, zip, main);
  const part = (type: string) => read(related(type)[0] ?? `word/${type}.xml`);
  const margins = await Promise.all([...new Set([...related('header'), ...related('footer')])].map(read));
  return {
    name,
    body,
    styles: await part('styles'),
    numbering: await part('numbering'),
    footnotes: await part('footnotes'),
    endnotes: await part('endnotes'),
    headersAndFooters: margins.flatMap((margin) => margin ?? []),
  };
}

/** The paths that a part points to, by the type of the relation. */
async function relationsOf(name: string, zip: Zip, path: string): Promise<(type: string) => string[]> {
  const folder = posix.dirname(path);
  const content = await zip.read(posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
  const relations = childrenAt(content && parseXml(name, content), 'Relationship');
  return (type) =>
    relations
      .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`))
      .map(({ attributes }) => posix.resolve('/', folder, attributes.Target ?? '').slice(1));
}
