import { Document as WordDocument, Packer, Paragraph } from 'docx';
import { markdownOf } from '../../../core/documents/markdown';
import type { Document } from '../../../core/documents/model';

export function writeDocx(document: Document): Promise<Uint8Array> {
  const children = markdownOf(document)
    .split('\n')
    .map((line) => new Paragraph(line));
  return Packer.toBuffer(new WordDocument({ sections: [{ children }] }));
}
