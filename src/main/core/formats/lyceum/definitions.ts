import { itemsOf } from '../../text/blocks';
import { withoutColours } from '../../text/colours';
import { tableCells } from '../../text/markdown';
import { perFile } from '../criteria';
import { spelt } from './spelling';

export interface Definition {
  id: string;
  text: string;
  line: number;
  status?: 'withdrawn' | 'deferred';
}

const statusOf = (text: string): Definition['status'] =>
  /^[^\p{L}\p{N}]*withdrawn/iu.test(text)
    ? 'withdrawn'
    : /\(Deferred after v1[^()]*(?:\([^()]*\)[^()]*)*\)\W*$/i.test(text)
      ? 'deferred'
      : undefined;

/** The criteria of an area. Like Lyceum itself, this reads inside code fences too. */
export const definitionsIn = perFile((file): Definition[] => {
  const lines = withoutColours(spelt(file).text)
    .split('\n')
    .map((own, at) => ({
      text: own.trimEnd(),
      number: at + 1,
      inert: /^\s*(?:#|```)/.test(own),
    }));
  const rows = lines.flatMap(({ text: own, number }) => {
    const [id = '', ...rest] = tableCells(own) ?? [];
    return /^AC\d+$/.test(id) ? { id, text: rest.join(' | ').replaceAll('\\|', '|'), line: number } : [];
  });
  const bullets = itemsOf(lines).flatMap(({ text: own, line, boxed }) => {
    const [, id, rest = ''] = /^\*\*(AC\d+)\*\*\s*(?:[:—–-]\s+)?(.*)$/.exec(own) ?? [];
    return id && !boxed ? { id, text: rest, line } : [];
  });
  return [...rows, ...bullets]
    .sort((a, b) => a.line - b.line)
    .map((found) => ({ ...found, status: statusOf(found.text) }));
});
