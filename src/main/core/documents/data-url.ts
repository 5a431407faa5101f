import type { Picture } from './model';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function dataUrlOf({ type, bytes }: Picture): string {
  const digits = new Uint8Array(Math.ceil(bytes.length / 3) * 4).fill('='.charCodeAt(0));
  for (let from = 0, to = 0; from < bytes.length; from += 3, to += 4) {
    const group = ((bytes[from] ?? 0) << 16) | ((bytes[from + 1] ?? 0) << 8) | (bytes[from + 2] ?? 0);
    const used = Math.min(4, bytes.length - from + 1);
    for (let at = 0; at < used; at++) digits[to + at] = DIGITS.charCodeAt((group >> (18 - 6 * at)) & 63);
  }
  return `data:image/${type};base64,${new TextDecoder().decode(digits)}`;
}
