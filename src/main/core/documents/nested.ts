import type { Block } from './model';

/** A heading inside a quote or a list belongs to the quoted text, and stays out of the report's outline. */
export const nested = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => {
    if (block.kind !== 'heading') return block;
    const badge = block.badge ? [{ text: ' ' }, block.badge] : [];
    return { kind: 'paragraph', text: [{ text: block.text, style: 'bold' }, ...badge], leadIn: true };
  });

/** A table without rows is left out, since its head would stand alone. */
export function hasContent(block: Block): boolean {
  switch (block.kind) {
    case 'table':
      return block.rows.length > 0 && block.columns.length > 0;
    case 'facts':
      return block.rows.length > 0;
    case 'signatures':
      return block.parties.length > 0;
    case 'list':
      return block.items.length > 0;
    case 'quote':
      return block.blocks.some(hasContent);
    default:
      return true;
  }
}
