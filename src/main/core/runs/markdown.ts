import { asCode, fenced as inFence } from '../text/blocks';

/** The items are Markdown. */
export const bullets = (items: (string | undefined)[]): string =>
  items.flatMap((item) => (item ? `- ${item}` : [])).join('\n');

export const fenced = (text: string, language = 'text'): string =>
  inFence(text.replace(/(?![\n\t])\p{Cc}/gu, '').trimEnd(), language);

export const codeSpan = (text: string): string => asCode(text.replace(/[\s\p{Cc}]+/gu, ' '));
