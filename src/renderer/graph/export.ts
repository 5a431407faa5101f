import { saveFile } from '../engine/save-file';
import { asGraphMl, asMermaid, asSvg } from './formats';
import { useGraph } from './store';

export const EXPORTS = ['SVG', 'PNG', 'Mermaid', 'GraphML'] as const;

/** Browsers refuse a canvas much larger than this on a side. */
const LONGEST_SIDE = 16_000;

/** Saves what is on the canvas: folded, filtered and coloured as it is. */
export async function exportView(format: (typeof EXPORTS)[number]) {
  const scene = useGraph.getState().shown?.scene;
  if (!scene) return;
  if (format === 'Mermaid') await saveFile('trace.mmd', asMermaid(scene));
  else if (format === 'GraphML') await saveFile('trace.graphml', asGraphMl(scene));
  else if (format === 'SVG') await saveFile('trace.svg', asSvg(scene));
  else await saveFile('trace.png', await asPng(asSvg(scene)));
}

async function asPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(2, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
