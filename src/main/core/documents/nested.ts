import type { Block } from './model';

/** A heading inside a quote or a list belongs to the quoted text, and stays out of the report's outline. */
export const nested = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => {
    if (block.kind !== 'heading') return block;
    const badge = block.badge ? [{ text: ' ' }, block.badge] : [];
    return { kind: 'paragraph', text: [{ text: block.text, style: 'bold' }, ...badge], leadIn: true };
  });
