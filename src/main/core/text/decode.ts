/** The text of a file however it was saved, without a byte-order mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  return withPlainLineEnds(decode(bytes));
}

export const withPlainLineEnds = (text: string): string =>
  text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1251' | 'windows-1252';

export const encodingOf = (bytes: Uint8Array, asUtf8 = utf8.decode(bytes)): Encoding =>
  utf16Order(bytes) ??
  (isUtf8(bytes, asUtf8) ? 'utf-8' : looksCyrillic(bytes) ? 'windows-1251' : 'windows-1252');

export function decode(bytes: Uint8Array, known?: Encoding): string {
  const asUtf8 = utf8.decode(bytes);
  const encoding = known ?? encodingOf(bytes, asUtf8);
  if (encoding === 'utf-8') return asUtf8;
  // Some Node versions read Windows-1252 as Latin-1 unless they stream, and so lose quotes and dashes.
  return new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
}

const utf8 = new TextDecoder('utf-8');

/** Without a mark, UTF-16 shows in the zero that comes with every space, digit and Latin letter. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  if (!sample.includes(0)) return undefined;
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** A stray bad byte does not turn a UTF-8 file into another encoding: most of it must fail to decode. */
function isUtf8(bytes: Uint8Array, text: string): boolean {
  if (!text.includes('\uFFFD')) return true;
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return true;
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  // The replacement character may also be what the file says.
  let written = 0;
  for (let at = bytes.indexOf(0xef); at >= 0; at = bytes.indexOf(0xef, at + 1))
    if (bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) written++;
  return count(/[\u0080-\uFFFC]/g) + written > count(/\uFFFD/g) - written;
}

/** Cyrillic words are runs of high bytes; Western accents stand next to plain letters. */
function looksCyrillic(bytes: Uint8Array): boolean {
  const isLatin = (byte: number) => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
  let lead = 0;
  let previous = 0;
  for (const byte of bytes) {
    if (byte >= 0xc0 && previous >= 0xc0) lead++;
    else if ((byte >= 0xc0 && isLatin(previous)) || (previous >= 0xc0 && isLatin(byte))) lead--;
    previous = byte;
  }
  return lead > 0;
}
