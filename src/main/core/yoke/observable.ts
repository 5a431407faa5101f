const VAGUE =
  /\b(?:(?:works?|working|functions?|behaves?|runs?|handled|handles?(?: \w+){0,2}) (?:correctly|properly|well|fine|gracefully|appropriately|as (?:expected|intended|designed))|looks? (?:good|right|nice|fine|great|ok(?:ay)?)|pass(?:es)? (?:the |a )?(?:code )?review|(?:is|are|be|feels?) (?:fast|quick|robust|reliable|intuitive|user-friendly|easy to use|performant|scalable|secure|correct)(?: enough)?(?=\W*$)|(?:code|design|UI) (?:is|be) clean|(?:it|everything|the \w+) works(?=\W*$))/i;

/** The words that make a criterion unobservable. A quotation or a figure beside them says what is meant. */
export function vagueWordsIn(text: string): string | undefined {
  const isConcrete = /`[^`]+`|"[^"]+"|“[^”]+”|(?<![\w-])\d/.test(text);
  return isConcrete
    ? undefined
    : (VAGUE.exec(text)?.[0] ?? (text.trim().split(/\s+/).length < 2 ? text : undefined));
}
