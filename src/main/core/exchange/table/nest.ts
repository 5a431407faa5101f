import type { Draft } from './read-rows';

const NUMBER = /^\d+(?:\.\d+)*(?=\.?(?:\s|$))/;

/** Puts each item under the row that its outline number names, or else under the heading above it. */
export function nest(drafts: readonly Draft[]): void {
  const byOutline = new Map<string, string>();
  let headings: { id: string; number?: string }[] = [];

  for (const { item, outline } of drafts) {
    if (outline) {
      // DOORS numbers the text under heading 2.1 as 2.1.0-1.
      const parts = outline.replace(/\.$/, '').split(/[.-]/);
      const above = parts.map((_, at) => byOutline.get(parts.slice(0, at).join('.'))).findLast(Boolean);
      if (above) item.within ??= above;
      byOutline.set(parts.join('.'), item.id);
    }
    const number = item.heading ? (NUMBER.exec(item.title) ?? NUMBER.exec(item.id))?.[0] : undefined;
    if (item.heading)
      headings = headings.filter((open) => open.number && number?.startsWith(`${open.number}.`));
    const heading = headings.at(-1);
    if (heading && !outline) item.within ??= heading.id;
    if (item.heading) headings.push({ id: item.id, number });
  }
}
