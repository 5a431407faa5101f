import { WILDCARD } from '../names';
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, Source, unquote } from './source';
import type { Block, Declaration } from './source';

const HEREDOC = /<<[~-]['"]?(?<tag>[A-Z_]+)\b[^]*?\n[ \t]*\k<tag>\b/;
export const RUBY = anyOf(/(?<comment>#.*|=begin\b[^]*?\n=end)/, HEREDOC, DOUBLE_QUOTED, SINGLE_QUOTED);
const CALL =
  /^([ \t]*)(?:RSpec\.)?(?:([xf]?(?:describe|context|feature))|([xf]?(?:it|specify|scenario|example)|test))[ (]+(" *"|[A-Z][\w:]*)/gm;
const DEFINITION = /^([ \t]*)(?:class +(?:\w+::)*(\w+) *<.*(?:Test|Spec)|def +(test_\w+[?!]?))/gm;

/** Examples of RSpec and tests of Minitest. A block ends at the first line that is indented no deeper. */
export function outlineRuby(text: string): Declaration[] {
  const source = new Source(text, RUBY);
  const extent = (index: number, indent: string, afterTitle: number) => {
    const headEnd = source.next('\n', index);
    const closing = new RegExp(`\\n[ \\t]{0,${indent.length}}(?!rescue|ensure)(?=\\S)(end\\b)?`, 'g');
    closing.lastIndex = headEnd;
    const found = closing.exec(source.code);
    const inline = source.code.slice(afterTitle, headEnd).search(/[{;]|\bdo\b.*\bend\b/);
    const start = index + indent.length;
    if (inline >= 0 && !/\bdo\s*(?:\|.*)?$/.test(source.code.slice(afterTitle, headEnd)))
      return { start, bodyStart: afterTitle + inline, end: headEnd - 1 };
    return found?.[1]
      ? { start, bodyStart: headEnd, end: found.index + found[0].length - 1 }
      : { start, end: headEnd - 1, todo: true };
  };

  const blocks: Block[] = [];
  for (const { 0: head, 1: indent = '', 2: group, 3: callee, 4: name = '', index } of source.code.matchAll(
    CALL,
  )) {
    const afterTitle = index + head.length;
    const written = text.slice(afterTitle - name.length, afterTitle);
    const title = name.startsWith('"') ? unquote(written.replace(/#\{[^}]*\}/g, WILDCARD)) : name;
    blocks.push({
      kind: group ? 'group' : 'test',
      // Rails makes a method of it.
      title: callee === 'test' ? `test_${title.replace(/\s+/g, '_')}` : title,
      ...extent(index, indent, afterTitle),
    });
  }
  for (const { 0: head, 1: indent = '', 2: group, 3: test = '', index } of source.code.matchAll(DEFINITION))
    blocks.push({
      kind: group ? 'group' : 'test',
      title: group ?? test,
      ...extent(index, indent, index + head.length),
    });
  // The closing word is no part of what a test does.
  return source.nest(blocks).map((each) => ({ ...each, body: each.body?.replace(/\bend$/, '') }));
}

/** RSpec writes no space between a class and its `#method`. */
export const splitRubyName = (name: string): string[] =>
  /^([A-Z][\w:]*)([#.].*)$/s.exec(name)?.slice(1) ?? [name];
