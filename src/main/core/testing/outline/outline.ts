import { lineNamedBy } from '../location';
import { NameIndex, PatternIndex } from '../name-index';
import {
  hasLiteralText,
  nameKey,
  splitGoName,
  splitIdentifiers,
  splitTitles,
  suffixes,
  WILDCARD,
} from '../names';
import { outlineClasses } from './classes';
import { isGherkin, outlineGherkin } from './gherkin';
import { outlineGo } from './go';
import { JAVASCRIPT, outlineJavaScript } from './javascript';
import { outlinePhp, splitPhpName } from './php';
import { outlinePython } from './python';
import { outlineRuby, splitRubyName } from './ruby';
import { outlineRust } from './rust';
import { Source, type Declaration } from './source';

export type Language = 'javascript' | 'python' | 'go' | 'rust' | 'classes' | 'ruby' | 'php' | 'gherkin';

const LANGUAGES: { language: Language; sign: RegExp; read: (text: string) => Declaration[] }[] = [
  { language: 'go', sign: /^func\s+\w/m, read: outlineGo },
  { language: 'php', sign: /^\s*<\?php/, read: outlinePhp },
  // Elixir looks the same, but its runner names tests in another way.
  { language: 'ruby', sign: /^(?![^]*\bdefmodule )[^]*\nend\b(?![ \t]*[=:(.,])/, read: outlineRuby },
  { language: 'python', sign: /^[ \t]*(?:async +)?def +\S+\(/m, read: outlinePython },
  { language: 'rust', sign: /^[ \t]*#\[\w/m, read: outlineRust },
  { language: 'classes', sign: /(?:@|\.|\[)\w*(?:Test|Fact|Theory)/, read: outlineClasses },
];

function readDeclarations(text: string): { language: Language; declarations: Declaration[] } {
  if (isGherkin(text)) return { language: 'gherkin', declarations: outlineGherkin(text) };
  // With literals blanked, another language's code held in a JavaScript string is no sign of it.
  const script = new Source(text, JAVASCRIPT);
  for (const { language, sign, read } of LANGUAGES) {
    const declarations = sign.test(script.code) ? read(text) : [];
    if (declarations.some(({ kind }) => kind === 'test')) return { language, declarations };
  }
  return { language: 'javascript', declarations: outlineJavaScript(script) };
}

/** The tests that a source file declares. The language is told from the text. */
export class Outline {
  readonly language: Language;
  readonly declarations: Declaration[];
  private readonly byName = new NameIndex<Declaration>();
  private readonly byPattern = new PatternIndex<Declaration>();
  private readonly templates = new PatternIndex<Declaration>();
  private readonly sharedTitles = new Set<string | undefined>();

  constructor(text: string) {
    ({ language: this.language, declarations: this.declarations } = readDeclarations(text));
    for (const declaration of this.declarations) {
      const { path, displayName } = declaration;
      if (declaration.shared) this.sharedTitles.add(path.at(-1));
      this.byName.add(path, declaration);
      this.byPattern.add(nameKey(path), declaration);
      for (const tail of suffixes(path).map(nameKey))
        if (tail.includes(WILDCARD) && hasLiteralText(tail)) this.templates.add(tail, declaration);
      if (displayName) this.byPattern.add(nameKey([...path.slice(0, -1), displayName]), declaration);
    }
  }

  /** The titles in a name, as this language writes them. */
  split(name: string): string[] {
    if (this.language === 'javascript' || this.language === 'gherkin') return splitTitles(name);
    if (this.language === 'ruby') return splitRubyName(name);
    if (this.language === 'php') return splitPhpName(name);
    return this.language === 'go' ? splitGoName(name) : splitIdentifiers(name);
  }

  /** The full names of the tests and groups that a location's name may mean. */
  places(name: string): string[] {
    const line = lineNamedBy(name);
    if (line !== undefined) {
      const around = this.declarations.findLast((each) => each.line <= line && line <= each.endLine);
      return around ? [nameKey(around.path)] : [];
    }
    const template = name.replace(/%[sdifjoOp#$]|\$\{[^}]*\}|\$\w+(?:\.\w+)*/g, WILDCARD);
    const spellings = [[name], this.split(name), [template], ...this.unqualified(name)];
    return spellings.map((titles) => this.byName.places(nameKey(titles))).find((some) => some.length) ?? [];
  }

  /** What is declared at a place and inside it. */
  within(place: string): readonly Declaration[] {
    return this.byName.within(place);
  }

  /** The declarations that could be reported under exactly these titles. */
  declaring(titles: readonly string[]): readonly Declaration[] {
    return this.byPattern.find(nameKey(titles));
  }

  /** The declarations with computed titles that could be reported under a name ending in these titles. */
  generating(titles: readonly string[]): readonly Declaration[] {
    return this.templates.find(nameKey(titles));
  }

  /** Whether a helper or a base class declares a test with this title. */
  shares(title: string): boolean {
    return this.sharedTitles.has(title);
  }

  /** A name may start with its package or module, which the file does not declare as a group. */
  private unqualified(name: string): string[][] {
    if (this.language !== 'rust' && this.language !== 'classes') return [];
    return suffixes(this.split(name)).filter((titles) => titles.length > 1 && this.declaring(titles).length);
  }
}

const REMEMBERED_CHARACTERS = 16_000_000;
const recent = new Map<string, Outline>();
let characters = 0;

/** Many checks point into one file, so the latest outlines are kept. */
export function outlineOf(text: string): Outline {
  const known = recent.get(text);
  if (known) return known;
  characters += text.length;
  for (const oldest of recent.keys()) {
    if (characters <= REMEMBERED_CHARACTERS) break;
    recent.delete(oldest);
    characters -= oldest.length;
  }
  const outline = new Outline(text);
  recent.set(text, outline);
  return outline;
}
