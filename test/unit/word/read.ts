import { readWord } from '../../../src/main/adapters/exchange/read-word';
import { markedClauses } from '../../../src/main/core/formats/renar/parse/marked-clauses';
import { scanLines } from '../../../src/main/core/text/markdown';
import { p, style, wordFile, type WordParts } from '../../support/word';

export const heading = (level: number, text: string): string => p(text, style(`Heading${level}`));

/** A line that is not XML is a paragraph of typed text. */
export async function read(lines: string[], parts?: WordParts, amendment = false) {
  const body = lines.map((line) => (line.startsWith('<w:') ? line : p(line)));
  const contract = await readWord('ferry.docx', wordFile(body, parts), { amendment });
  const clauses = markedClauses(scanLines(contract.markdown));
  const bare = (name: string) => name.slice(1);
  const clause = (name: string) => clauses.find((part) => part.name === `§${name}`);
  return {
    ...contract,
    names: clauses.map(({ name }) => bare(name)).join(' '),
    /** Each clause as `name<parent`. */
    tree: clauses.map(({ name, parent }) => bare(name) + (parent ? `<${bare(parent.name)}` : '')).join(' '),
    body: (name: string) => clause(name)?.body,
    titleOf: (name: string) => clause(name)?.title,
  };
}
