import { itemsOf, leadOf, oneLine, partsOf, under, type Item, type Part } from '../../text/blocks';
import { withoutColours } from '../../text/colours';
import { plainText, scanLines, type Line } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import { perFile } from '../criteria';
import { spelt } from './spelling';

export interface Numbered {
  id: string;
  text: string;
  line: number;
}

export interface Story extends Numbered {
  sentence: string;
  done: Item[];
  criteria: Numbered[];
}

const headerLine = (name: string) =>
  new RegExp(`^(>[^\\S\\n]*\\**${name.replace(' ', '\\s')}\\**:\\**)[^\\S\\n]*(.*)$`, 'im');

/** The headers are lines of a quotation, above the first section. */
export function headerOf(text: string, name: string): string | undefined {
  const [top = ''] = text.split(/^##\s/m);
  return headerLine(name).exec(top)?.[2]?.replace(/[`*]/g, '').trim() || undefined;
}

export const statusOf = (text: string): string | undefined =>
  /^[a-z]+(?=(?:\s*\(.*\))?$)/.exec(headerOf(text, 'Status')?.toLowerCase() ?? '')?.[0];

/** A header that is not there is added under the last of those set, or under the title. */
export function withHeaders(text: string, headers: Record<string, string>): string {
  let after = /^# .*$/m;
  for (const [name, value] of Object.entries(headers)) {
    const own = headerLine(name);
    if (own.test(text)) text = text.replace(own, (_, label: string) => `${label} ${value}`.trimEnd());
    else if (after.test(text)) text = text.replace(after, (line) => `${line}\n> ${name}: ${value}`.trimEnd());
    else text = `> ${name}: ${value}\n${text}`;
    after = own;
  }
  return text;
}

/** What is ratified: all but the headers that tell of ratification, the ticks and the wrapping. */
export const contentOf = (text: string): string =>
  oneLine(
    ['Status', 'Ratified by', 'Ratified at']
      .reduce((rest, name) => rest.replace(headerLine(name), ''), text)
      .replace(/^([^\S\n\u2028\u2029]*[-*] )\[[xX]\]/gm, '$1[ ]'),
  );

export const numbered = (lines: readonly Line[], id: string): Numbered[] =>
  itemsOf(lines).flatMap(({ text, line }) => {
    const [, own, rest = ''] = new RegExp(`^\\**(${id})\\**\\s*(?:[:—–]|- )\\**\\s*(.*)$`).exec(text) ?? [];
    return own ? { id: own, text: rest, line } : [];
  });

export const titleAfterId = ({ title }: Part): string =>
  plainText(title.replace(/^.*?\d+\**\s*[:—–-]?\s*/, ''));

export const documentIn = perFile((file) => {
  const prose = withPlainSpaces(withoutColours(spelt(file).text));
  const lines = scanLines(prose);
  const stories = partsOf(lines, /^US-\d+/).map((part): Story => ({
    id: /US-\d+/.exec(part.title)?.[0] ?? '',
    text: titleAfterId(part),
    line: part.line,
    sentence: leadOf(part.lines),
    done: itemsOf(under(part.lines, /^definition of done/i)),
    criteria: numbered(part.lines, String.raw`AC-\d+-\d+`),
  }));
  const [pool] = partsOf(lines, /^sensor pool$/i);
  const pooled = (pool?.lines ?? []).filter((line) => !line.inert && /^[-*] /.test(line.text));
  return {
    lines,
    title: plainText(/^# (?:Acceptance (?:Criteria|Contract)\s*[:—–-]\s*)?(.*)/im.exec(prose)?.[1] ?? ''),
    stories,
    requirements: numbered(under(lines, /^functional requirements$/i), String.raw`FR-\d+`),
    poolLine: pool?.line ?? 1,
    pool: pooled.map(({ text: own, number }) => {
      const [id = '', ...rest] = own.slice(2).replace(/[*`]/g, '').trim().split(/\s+/);
      return { id: id.replace(/[:,]$/, ''), text: rest.join(' '), line: number };
    }),
  };
});

export type Document = ReturnType<typeof documentIn>;

/** Spans in code are left out: yoke's own rule would flag every path with a placeholder. */
export function openQuestionsIn({ lines }: Document): { text: string; line: number }[] {
  const section = under(lines, /^open questions$/i);
  const end = section.findIndex(({ text }) => text === '---');
  const asked = section
    .slice(0, end < 0 ? undefined : end)
    .filter(({ text }) => text && !/^(?:- )?none\.?$/i.test(text));
  const isMarked = ({ text, inert }: Line) =>
    !inert && /TODO:|FIXME:|\bTBD\b|<(?!https?:)[^\s<>][^<>]*>/.test(text.replace(/`[^`]*`/g, ''));
  return lines
    .filter((line) => asked.includes(line) || isMarked(line))
    .map(({ text, number }) => ({ text: text.replace(/^\s*[-*] /, ''), line: number }));
}
