import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline';
import italic from '@expo-google-fonts/inter/400Regular_Italic/Inter_400Regular_Italic.ttf?inline';
import bold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline';
import mono from '@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf?inline';
import signs from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline';
import { create, type Font } from 'fontkit';

const DATA_URLS = { regular, italic, bold, mono, signs };
export type Face = keyof typeof DATA_URLS;

export interface Run {
  text: string;
  face: Face;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Lines are set from left to right, which would garble these scripts; and a private character means nothing. */
const UNSETTABLE = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}\p{Private_Use}]/u;

/** The fonts of one PDF, and what they could not print. */
export class Fonts {
  readonly unprintable = new Set<string>();
  private readonly opened = new Map<Face, Font>();
  /** At a size of one point. A report has far fewer distinct words than words. */
  private readonly widths = new Map<string, number>();

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  /** A line's text, cut wherever it needs another font. */
  runsOf(text: string, wanted: Face): Run[] {
    const runs: Run[] = [];
    for (const character of text.replace(INVISIBLE, '').normalize()) {
      const { text: shown, face } = this.runOf(character, wanted);
      const last = runs.at(-1);
      if (last?.face === face) last.text += shown;
      else runs.push({ text: shown, face });
    }
    return runs;
  }

  widthOf({ text, face }: Run, size: number): number {
    const key = `${face} ${text}`;
    const width = this.widths.get(key) ?? this.pdf.font(face, 1).widthOfString(text);
    this.widths.set(key, width);
    return width * size;
  }

  private runOf(character: string, wanted: Face): Run {
    const code = character.codePointAt(0) ?? 0;
    const has = (face: Face) => this.fontOf(face).hasGlyphForCodePoint(code);
    const face = UNSETTABLE.test(character) ? undefined : ([wanted, 'regular', 'signs'] as const).find(has);
    if (face) return { text: character, face };
    if (/\s/.test(character)) return { text: ' ', face: wanted };
    this.unprintable.add(character);
    return { text: `[U+${code.toString(16).toUpperCase().padStart(4, '0')}]`, face: wanted };
  }

  private fontOf(face: Face): Font {
    let font = this.opened.get(face);
    if (!font) {
      this.opened.set(face, (font = withoutLigatures(DATA_URLS[face])));
      // PDFKit takes an opened font too, though its types do not say so.
      this.pdf.registerFont(face, font as unknown as Buffer);
    }
    return font;
  }
}

/** These fonts would draw `->` as an arrow and `!=` as one sign, and a contract is quoted verbatim. */
function withoutLigatures(dataUrl: string): Font {
  const font = create(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64')) as Font;
  const layout = font.layout.bind(font);
  font.layout = (text: string) => layout(text, { calt: false, liga: false, clig: false });
  return font;
}
