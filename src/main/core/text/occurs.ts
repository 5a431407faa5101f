/** Counts without keeping anything, so that a text can be refused before it is parsed. */
export function occursOver(most: number, mark: RegExp, text: string): boolean {
  if (text.length <= most) return false;
  const finder = new RegExp(mark, 'g');
  for (let count = 0; finder.test(text);) if (++count > most) return true;
  return false;
}
