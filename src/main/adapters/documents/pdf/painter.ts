import { PNG } from 'pngjs';
import type { Picture } from '../../../core/documents/model';
import type { Mark, Strip } from './strip';

/** Draws strips on the current page. */
export class Painter {
  /** The bookmarks that a deeper one may go under, outermost first. */
  private open: { level: number; outline: PDFKit.PDFOutline }[] = [];

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  paint(strips: readonly Strip[], left: number, top: number, scale = 1): void {
    this.pdf.save().translate(left, top).scale(scale);
    let y = 0;
    for (const { marks, height } of strips) {
      for (const mark of marks) {
        if (mark.kind === 'bookmark') this.addBookmark(mark, top + y * scale);
        else this.draw({ ...mark, y: y + mark.y });
      }
      y += height;
    }
    this.pdf.restore();
  }

  private draw(mark: Exclude<Mark, { kind: 'bookmark' }>): void {
    const { pdf } = this;
    const { x, y } = mark;
    if (mark.kind === 'text') {
      pdf.font(mark.face, mark.size).fillColor(mark.colour);
      pdf.text(mark.text, x, y, { lineBreak: false, baseline: 'alphabetic' });
    } else if (mark.kind === 'picture') {
      pdf.image(embeddable(mark.picture), x, y, { fit: [mark.width, mark.height] });
    } else {
      if (mark.radius) pdf.roundedRect(x, y, mark.width, mark.height, mark.radius);
      else pdf.rect(x, y, mark.width, mark.height);
      if (mark.outline) pdf.lineWidth(0.7).stroke(mark.colour);
      else pdf.fill(mark.colour);
    }
  }

  private addBookmark({ level, title }: { level: number; title: string }, y: number): void {
    this.open = this.open.filter((above) => above.level < level);
    const parent = this.open.at(-1)?.outline ?? this.pdf.outline;
    // PDFKit counts `left` from the right edge.
    const place = { expanded: false, fit: false, top: y - 12, left: this.pdf.page.width };
    this.open.push({ level, outline: parent.addItem(title, place) });
  }
}

/** PDFKit garbles some PNGs with fewer or more than 8 bits to a sample, so those are written anew. */
function embeddable({ type, bytes }: Picture): Buffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return type === 'png' && file[24] !== 8 ? PNG.sync.write(PNG.sync.read(file)) : file;
}
