/** Builds Word files for tests, from WordprocessingML written by hand. */
import { strToU8, zipSync } from 'fflate';

export interface WordClause {
  /** 0 shows as `1.`, 1 as `1.1`, and so on. Without a level, the paragraph has no number. */
  level?: number;
  text: string;
  /** In a heading style. */
  heading?: boolean;
}

/** A contract with Word's automatic numbering, so that no number is in its text. */
export function wordContract({ title, clauses }: { title?: string; clauses: WordClause[] }): Buffer {
  const paragraphs = clauses.map(({ level, text, heading }) =>
    p(
      text,
      heading ? style(`Heading${(level ?? 0) + 1}`) : '',
      level === undefined ? '' : numbered(LIST.clauses, level),
    ),
  );
  return wordFile([title === undefined ? '' : p(title, style('Title')), ...paragraphs]);
}

const xmlText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A run. `\t` is a tab and `\n` a soft break. */
export const r = (text: string, properties = ''): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${xmlText(text)
    .replaceAll('\t', '</w:t><w:tab/><w:t xml:space="preserve">')
    .replaceAll('\n', '</w:t><w:br/><w:t xml:space="preserve">')}</w:t></w:r>`;

/** A paragraph of plain text, or of a list of runs and other XML. */
export const p = (content: string | string[], ...properties: string[]): string =>
  `<w:p><w:pPr>${properties.join('')}</w:pPr>${typeof content === 'string' ? r(content) : content.join('')}</w:p>`;

export const bold = (text: string): string[] => [r(text, '<w:b/>')];
export const style = (id: string): string => `<w:pStyle w:val="${id}"/>`;
export const numbered = (list: number, level = 0): string =>
  `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;

/** A cell is plain text, or a list of paragraphs. */
export const table = (...rows: (string | string[])[][]): string =>
  `<w:tbl>${rows
    .map((cells) => cells.map((cell) => `<w:tc>${typeof cell === 'string' ? p(cell) : cell.join('')}</w:tc>`))
    .map((cells) => `<w:tr>${cells.join('')}</w:tr>`)
    .join('')}</w:tbl>`;

export const fieldMark = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
export const fieldStart = (code: string): string =>
  `${fieldMark('begin')}<w:r><w:instrText xml:space="preserve"> ${code} </w:instrText></w:r>${fieldMark('separate')}`;
export const field = (code: string, result: string): string =>
  fieldStart(code) + r(result) + fieldMark('end');

export const level = (at: number, text: string, format = 'decimal', more = '', start = 1): string =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>${more}<w:lvlText w:val="${text}"/></w:lvl>`;
export const definition = (id: number, ...content: string[]): string =>
  `<w:abstractNum w:abstractNumId="${id}">${content.join('')}</w:abstractNum>`;
export const instance = (id: number, of: number, overrides = ''): string =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${overrides}</w:num>`;
export const restart = (at: number, start = 1): string =>
  `<w:lvlOverride w:ilvl="${at}"><w:startOverride w:val="${start}"/></w:lvlOverride>`;

/** The lists that a file has unless it brings its own numbering. */
export const LIST = { clauses: 1, letters: 2, bullets: 3, steps: 4, clausesAgain: 5 };

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const dotted = (at: number) =>
  NINE.slice(0, at + 1)
    .map((step) => `%${step + 1}`)
    .join('.');

const USUAL_NUMBERING = [
  definition(1, ...NINE.map((at) => level(at, at === 0 ? '%1.' : dotted(at)))),
  definition(2, level(0, '(%1)', 'lowerLetter'), level(1, '(%2)', 'lowerRoman')),
  definition(3, level(0, '•', 'bullet'), level(1, 'o', 'bullet')),
  definition(4, level(0, '%1.')),
  ...[1, 2, 3, 4].map((id) => instance(id, id)),
  instance(LIST.clausesAgain, 1, restart(0)),
];

export const paragraphStyle = (id: string, name: string, content = ''): string =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${content}</w:style>`;

const USUAL_STYLES = [
  paragraphStyle('Title', 'Title'),
  paragraphStyle('TOC1', 'toc 1'),
  ...NINE.map((at) => paragraphStyle(`Heading${at + 1}`, `heading ${at + 1}`)),
];

const SCHEMAS = 'http://schemas.openxmlformats.org';
const ROOTS: Record<string, string | undefined> = { header: 'hdr', footer: 'ftr' };

export interface WordParts {
  numbering?: string[];
  /** Besides the title and the headings. */
  styles?: string[];
  footnotes?: string[];
  endnotes?: string[];
  header?: string[];
  footer?: string[];
}

export function wordFile(
  body: string[],
  { numbering = USUAL_NUMBERING, styles = [], ...others }: WordParts = {},
): Buffer {
  const parts = Object.entries({ numbering, styles: [...USUAL_STYLES, ...styles], ...others });
  const part = (root: string, content: string) =>
    `<w:${root} xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:mc="${SCHEMAS}/markup-compatibility/2006">${content}</w:${root}>`;
  const relations = (...targets: [type: string, target: string][]) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
      .map(
        ([type, target]) =>
          `<Relationship Id="${type}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`;
  const typeOf = (name: string, type = name) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${type}+xml"/>`;
  return zipOf({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${typeOf('document', 'document.main')}${parts.map(([name]) => typeOf(name)).join('')}</Types>`,
    '_rels/.rels': relations(['officeDocument', 'word/document.xml']),
    'word/_rels/document.xml.rels': relations(
      ...parts.map(([name]): [string, string] => [name, `${name}.xml`]),
    ),
    'word/document.xml': part('document', `<w:body>${body.join('')}</w:body>`),
    ...Object.fromEntries(
      parts.map(([name, content]) => [`word/${name}.xml`, part(ROOTS[name] ?? name, content.join(''))]),
    ),
  });
}

/** The same files give the same bytes. */
export const zipOf = (files: Record<string, string>): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
      mtime: '2026-01-01',
    }),
  );
