import { childrenAt, type XmlElement } from '../xml';

const BLOCKS = /^(?:p|div|h[1-6]|blockquote|address|dl|dt|dd|hr|caption|li|tr)$/;
/** Marks that XML cannot hold, so that no text can be mistaken for them. */
const EDGE = '\u0001';
const KEPT_SPACE = '\u0002';

/** Plain text that reads like the formatted one. Pictures and embedded files go in `embedded`, and leave a mark. */
export function plainTextOf(value: XmlElement, embedded: string[]): string {
  const inner = ({ content }: XmlElement): string => content.map(render).join('');
  const block = (text: string) => `${EDGE}${text}${EDGE}`;

  function render(node: XmlElement | string): string {
    // White space around a line end is only the file's own layout.
    if (typeof node === 'string')
      return node.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space));
    const { attributes } = node;
    switch (node.name) {
      case 'br':
        return '\n';
      case 'ul':
      case 'ol':
        return block(list(node));
      case 'table':
        return block(table(node));
      case 'pre':
        return block(asWritten(node).replaceAll(' ', KEPT_SPACE));
      case 'object':
      case 'img': {
        const source = attributes.data ?? attributes.src ?? '';
        const name = (source.startsWith('data:') ? '' : source.split('/').at(-1)) || 'unnamed';
        embedded.push(name);
        return `[not imported: ${name}]`;
      }
      case 'a': {
        const [label, { href = '' }] = [inner(node), attributes];
        return /^https?:/.test(href) && label.trim() !== href ? `${label} (${href})` : label;
      }
      // Run together, 10 and a raised 3 would read 103.
      case 'sup':
        return inner(node).replace(/^(?=[-−+]?\d)/, '^');
      case 'style':
      case 'script':
        return '';
      default: {
        const text = inner(node);
        // Struck words would otherwise read as if they still held.
        const isStruck = /^(?:del|s|strike)$/.test(node.name) || attributes.style?.includes('line-through');
        const shown = isStruck && text.trim() ? `[struck out: ${tidy(text)}]` : text;
        return BLOCKS.test(node.name) ? block(shown) : shown;
      }
    }
  }

  function list(element: XmlElement): string {
    let number = Number(element.attributes.start) || 1;
    const entries = element.content.map((entry) => {
      const text = tidy(render(entry));
      if (!text) return '';
      const isItem = typeof entry !== 'string' && entry.name === 'li';
      const marker = !isItem ? '  ' : element.name === 'ol' ? `${number++}. ` : '- ';
      return (
        marker.replaceAll(' ', KEPT_SPACE) + text.replaceAll('\n', `\n${KEPT_SPACE.repeat(marker.length)}`)
      );
    });
    return entries.join(EDGE);
  }

  function table(element: XmlElement): string {
    const lineOf = (row: XmlElement) =>
      childrenAt(row, '*')
        .map((cell) => tidy(inner(cell)).replace(/\n+/g, ' '))
        .join(' | ');
    return childrenAt(element, '*')
      .map((part) =>
        part.name === 'tr' ? lineOf(part) : part.name === 'caption' ? inner(part) : table(part),
      )
      .join(EDGE);
  }

  return tidy(inner(value)).replaceAll(KEPT_SPACE, ' ');
}

const asWritten = (node: XmlElement | string): string =>
  typeof node === 'string' ? node : node.name === 'br' ? '\n' : node.content.map(asWritten).join('');

/** Blocks each start a line, however deeply they nest. */
const tidy = (text: string) =>
  text
    .split(EDGE)
    .map((part) =>
      part
        .split('\n')
        .map((line) => line.trimEnd().replace(/^ +/, ''))
        .join('\n'),
    )
    .map((part) => part.replace(/\n{3,}/g, '\n\n').replace(/^\n+|\n+$/g, ''))
    .filter(Boolean)
    .join('\n')
    .trim();

/** The text to the letter, if it is still as we write it: one block of lines, with no formatting. */
export function exactTextOf(value: XmlElement): string | undefined {
  const [block, ...others] = childrenAt(value, '*');
  const isPlain = block?.content.every((node) =>
    typeof node === 'string' ? !node.includes('\n') : node.name === 'br',
  );
  if (!block || !isPlain || others.length > 0) return undefined;
  return asWritten(block);
}
