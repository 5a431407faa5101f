import { groupBy } from '../../collections';
import { mayHoldLookAlike, respell, shaped } from '../../text/look-alike';
import { plainText, tableCells, type Line } from '../../text/markdown';
import type { Claim } from '../cited/claims';
import { MARKER, restOfItem, textOf, withRest } from '../cited/sections';

/** From the surest way to define an id to the least sure. Beside a surer one, the others only mention it. */
const FORMS = ['heading', 'labelled', 'row', 'bare'] as const;

export interface Definition extends Omit<Claim, 'kind'> {
  form: (typeof FORMS)[number];
  /** The title of the heading that it stands under. */
  under: string;
  /** The line on which its table starts. */
  table?: number;
}

const ONLY_MENTIONS =
  /^[\W\d]*(?:(?:requirements? |test )?(?:traceability|coverage)(?: matrix| table)?|(?:table of )?contents|change ?log|(?:revision |change )?history|clarifications|session \d.*|see also|references|related(?: requirements)?|depends on)$/i;
const PUT_OFF = /^[\W\d]*(?:future (?:work|enhancements?|requirements)|out of scope|deferred|non-goals)\b/i;
const BOOKKEEPING =
  /^(?:#|no\.?|status|state|priority|owner|assignee|date|version|done|result|covered|coverage|tests?(?: cases?| files?| ids?)?|verified by|tasks?)$/i;
const LABELLED = /^(?:\s*\([^()]*\)[*_]*)?\s*(?:[:：.)]|[-–—|](?=\s))[*_]*\s*/;
const BINDS = /\b(?:shall|must|should)\b|долж(?:ен|н)/i;

/** The requirements of a text. `id` is the source of a pattern, with no groups, for one id. */
export function definitionsIn(lines: readonly Line[], id: string): Definition[] {
  const opening = new RegExp(
    `^([*_\`~[]*)(${id})(?![\\p{L}\\p{N}]|[-_.][\\p{L}\\p{N}])([*_\`~\\]]*)(.*)$`,
    'u',
  );
  const meaning = shaped(new RegExp(`^(?:${id})$`, 'u'));
  const found: Definition[] = [];
  const starts = new Map<number, number>();
  const headings: { level: number; title: string }[] = [];
  let table: { line: number; header: string[] } | undefined;

  for (const [at, { text, number: line, inert, heading }] of lines.entries()) {
    if (inert) continue;
    while (heading && (headings.at(-1)?.level ?? 0) >= heading.level) headings.pop();
    const cells = heading
      ? undefined
      : (tableCells(text) ?? (table && text.includes('|') ? tableCells(`|${text}`) : undefined));
    if (!cells) table = undefined;
    const below = lines[at + 1]?.text ?? '';
    if (text.includes('|') && /^[\s|:-]+$/.test(below) && below.includes('|'))
      table = { line, header: (cells ?? tableCells(`|${text}`) ?? []).map(plainText) };

    const misspelt = new Map<string, string>();
    const asMeant = (words: string) => {
      if (!mayHoldLookAlike(words)) return words;
      const { text: meant, respelt } = respell(words, meaning, 'document');
      for (const one of respelt) misspelt.set(one.meant, one.written);
      return meant;
    };
    const written = heading
      ? inHeading(asMeant(heading.text), opening)
      : cells
        ? inRow(cells.map(asMeant), table?.header ?? [], opening)
        : inItem(asMeant(text), lines[at - 1], opening);
    if (written && !headings.some(({ title }) => ONLY_MENTIONS.test(title))) {
      const isPutOff = headings.some(({ title }) => PUT_OFF.test(title));
      const status = written.status ?? (isPutOff ? 'deferred' : undefined);
      const under = headings.at(-1)?.title ?? '';
      found.push({ ...written, status, line, under, table: table?.line, misspelt: misspelt.get(written.id) });
      starts.set(line, at);
    }
    if (heading) headings.push({ level: heading.level, title: plainText(heading.text) });
  }

  const kept = [...groupBy(found, (one) => one.id).values()].flatMap(surest).sort((a, b) => a.line - b.line);
  const defining = new Set(kept.map(({ line }) => line));
  return kept.map((one) => ({ ...one, text: fullText(one, lines, starts.get(one.line) ?? 0, defining) }));
}

type Written = Pick<Definition, 'id' | 'form' | 'text' | 'title' | 'status'>;

function opened(text: string, opening: RegExp) {
  const clean = text.replace(/<a\s[^>]*>|<\/a>|(?<!\s)\s*\{#[^}]*\}$/g, '').replace(/\\(?=[-_.[\]])/g, '');
  const [, before = '', id, after = '', rest = ''] =
    opening.exec(clean.replace(/(?<=\w)[‐‑](?=\w)/g, '-').trim()) ?? [];
  // A link leads to the definition, and a list of ids defines none.
  const isMention =
    (before.includes('[') && (!after.includes(']') || /^[([]\S*[)\]]/.test(rest))) ||
    /^\s*(?:[,/&]|and\b|['’]s)/.test(rest);
  if (id === undefined || isMention) return undefined;
  const label = LABELLED.exec(rest)?.[0];
  const isOpenBold = /\*\*/.test(before) && !`${after}${label ?? ''}`.includes('**');
  const words = rest.slice(label?.length ?? 0).trim();
  const aside = /\([^()]*\)/.exec(label ?? '')?.[0];
  return {
    id,
    text: `${aside ? `${aside} ` : ''}${isOpenBold && words.includes('**') ? '**' : ''}${words}`,
    isLabelled: label !== undefined || (before !== '' && !/^\p{Ll}/u.test(words)),
    status: before.includes('~~') ? 'withdrawn' : undefined,
  };
}

function inHeading(heading: string, opening: RegExp): Written | undefined {
  const first =
    opened(heading.replace(/^(?:\d+(?:\.\d+)*\.?\s+|Requirement:?\s+)/i, ''), opening) ??
    opened(heading, opening);
  if (first) return { ...first, form: 'heading', title: first.text, text: '' };
  const [, title = '', bracketed = ''] = /^(.*\S)\s+[([]([^()[\]]+)[)\]]$/.exec(heading) ?? [];
  const last = opened(bracketed, opening);
  // "Notes on fares (REQ-1)" is as likely, so any other form outranks this.
  return last?.text === '' ? { id: last.id, form: 'bare', title, text: '' } : undefined;
}

function inRow(cells: string[], header: string[], opening: RegExp): Written | undefined {
  const isKept = (at: number) => !BOOKKEEPING.test(header[at] ?? '');
  const column = Math.max(
    0,
    header.findIndex((name) => /^(?:req(?:uirement)?\.? )?id$/i.test(name)),
  );
  const at = [column, ...(isKept(0) ? [] : [1])].find((each) => opened(cells[each] ?? '', opening));
  const first = at === undefined ? undefined : opened(cells[at] ?? '', opening);
  const others = cells.filter((_, each) => each !== at && isKept(each));
  if (!first || (first.text === '' && others.length === 0)) return undefined;
  const state = plainText(
    cells[header.findIndex((name) => /^stat(?:us|e)$/i.test(name))] ?? '',
  ).toLowerCase();
  return {
    id: first.id,
    form: 'row',
    text: [first.text, ...others].filter(Boolean).join(' — ').replaceAll('\\|', '|'),
    status:
      first.status ??
      (/^(?:withdrawn|removed|deprecated|obsolete|deferred|rejected)$/.test(state) ? state : undefined),
  };
}

function inItem(text: string, above: Line | undefined, opening: RegExp): Written | undefined {
  const marker = MARKER.exec(text)?.[0];
  const first = opened(text.slice(marker?.length ?? 0), opening);
  if (!first) return undefined;
  // A sentence may wrap just before an id that it mentions.
  const isWrapped =
    !marker && above && !above.heading && /[\p{Ll},]$/u.test(above.text) && !opened(above.text, opening);
  if (isWrapped) return undefined;
  if (first.isLabelled) return { ...first, form: 'labelled' };
  const isStatement = marker && (/^[^\p{Ll}(]/u.test(first.text) || BINDS.test(first.text));
  return isStatement || (/^\p{Lu}/u.test(first.text) && BINDS.test(first.text))
    ? { ...first, form: 'bare' }
    : undefined;
}

/** More than one is left where an id is truly defined twice. */
function surest(namesakes: Definition[]): Definition[] {
  const form = FORMS.find((each) => namesakes.some((one) => one.form === each));
  const fitting = namesakes.filter((one) => one.form === form);
  if (form === 'bare') return fitting.slice(0, 1);
  return fitting.filter(({ table }) => form !== 'row' || table === fitting[0]?.table);
}

function fullText(
  { form, text }: Definition,
  lines: readonly Line[],
  at: number,
  defining: ReadonlySet<number>,
) {
  if (form === 'row') return text;
  const level = lines[at]?.heading?.level;
  if (level === undefined)
    return withRest(
      text,
      restOfItem(lines, at, ({ number }) => defining.has(number)),
    );
  const body: Line[] = [];
  for (let next = at + 1, line = lines[next]; line; line = lines[++next]) {
    if (defining.has(line.number) || (line.heading?.level ?? 7) <= level) break;
    body.push(line);
  }
  return textOf(body);
}
