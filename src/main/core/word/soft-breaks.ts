import { isParagraph, type Block, type Paragraph } from './blocks';
import { markOf } from './marks';

/** Pasted text often has only a soft break before the next number. Such a line becomes a paragraph. */
export const withNumberedLinesApart = (blocks: readonly Block[]): Block[] =>
  blocks.flatMap((block): Block[] => (isParagraph(block) && !block.isMention ? apart(block) : [block]));

function apart(paragraph: Paragraph): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const text of paragraph.text.split('\n')) {
    const line: Paragraph = { kind: 'paragraph', text: text.trim(), indent: paragraph.indent };
    const last = paragraphs.at(-1);
    const mark = last && markOf(line);
    if (!last) paragraphs.push({ ...paragraph, text });
    else if (mark && (mark.steps.length > 1 || !mark.isBare)) paragraphs.push(line);
    else last.text += `\n${text}`;
  }
  return paragraphs;
}
