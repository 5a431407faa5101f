import { asHeading, type Draft } from './read-rows';
import { rowsNamed } from './sheet';
import { canBeHeading, looksLikeHeading } from './wording';

const numberIn = (text: string) => /^\d+(?:\.\d+)*(?=\.?(?:\s|$))/.exec(text)?.[0];

/** Row `3`, with only a name, heads rows `3.1` and `3.2`. Returns what the user should know. */
export function markNumberedHeadings(drafts: readonly Draft[]): string[] {
  const found = drafts.filter(({ item: { id, title, text, heading, tests, links } }, at) => {
    const number = numberIn(id);
    const hasParts = number && drafts[at + 1]?.item.id.startsWith(`${number}.`);
    const isBare = !heading && tests.length + links.length === 0 && canBeHeading(title, text);
    return hasParts && isBare && looksLikeHeading(title || text);
  });
  for (const draft of found) draft.item = asHeading(draft.item);
  const rows = rowsNamed(found.map(({ row }) => row));
  return found.length > 0
    ? [`Taken for headings, having only a name and numbered parts below: ${rows}.`]
    : [];
}

/** Puts each item under the row that its number names, or else under the heading above it. */
export function nest(drafts: readonly Draft[]): void {
  const byNumber = new Map<string, string>();
  let headings: { id: string; number?: string }[] = [];

  for (const { item, outline } of drafts) {
    // DOORS numbers the text under heading 2.1 as 2.1.0-1.
    const parts = (outline || numberIn(item.id))?.replace(/\.$/, '').split(/[.-]/) ?? [];
    const numbered = parts.map((_, at) => byNumber.get(parts.slice(0, at).join('.'))).findLast(Boolean);
    if (parts.length > 0) byNumber.set(parts.join('.'), item.id);

    const number = item.heading ? (numberIn(item.title) ?? numberIn(item.id)) : undefined;
    if (item.heading)
      headings = headings.filter((open) => open.number && number?.startsWith(`${open.number}.`));
    // Clause 4 is no part of heading 3, though it follows it.
    const heading = headings.findLast((open) => !numberIn(open.id) || parts.length === 0);
    const above = numbered ?? (outline ? undefined : heading?.id);
    if (above) item.within = above;
    if (item.heading) headings.push({ id: item.id, number });
  }
}
