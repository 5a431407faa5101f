import { base64Of } from '../engine/base64';

/** The server takes 4 MiB a call, and the rest of the call needs some room. */
export const LARGEST_UPLOAD = 4_000_000;

/** A browser gives no path, so the content travels. Reports repeat themselves, and shrink a great deal. */
export async function packed(file: File): Promise<{ name: string; gzipBase64: string }> {
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  return { name: file.name, gzipBase64: await base64Of(gzip) };
}
