import { oneLine } from '../text/blocks';
import { plainText } from '../text/markdown';

const AROUND = { before: 40, after: 100 };

/** The words around the first that was searched for. Empty if the text has none of them. */
export function excerptOf(markdown: string, search: string): string {
  const text = oneLine(plainText(markdown.replace(/^\s*[#>|]+/gm, '')));
  const lower = text.toLowerCase();
  const words = [search, ...search.split(/\s+/)].map((word) => word.trim().toLowerCase());
  const at = words.map((word) => lower.indexOf(word)).find((index) => index >= 0);
  if (at === undefined) return '';
  const start = at > AROUND.before ? text.indexOf(' ', at - AROUND.before) + 1 : 0;
  return `${start > 0 ? '…' : ''}${text.slice(Math.min(start, at), at + AROUND.after)}`;
}
