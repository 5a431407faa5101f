import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Picture } from '../../core/documents/model';

const PNG_SIGNATURE = '89504e470d0a1a0a';
const JPEG_SIGNATURE = 'ffd8ff';
/** More than an 8K screen has. A small file can claim far more, and it is all unpacked in memory. */
const MOST_PNG_PIXELS = 40_000_000;

/** A PNG or a JPEG, told by its content. Nothing for any other file, or for a damaged one. */
export function readPicture(bytes: Uint8Array): Picture | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('hex', 0, 8);
  try {
    if (start === PNG_SIGNATURE) return readPng(file);
    return start.startsWith(JPEG_SIGNATURE) ? readJpeg(file) : undefined;
  } catch {
    // Reading past the end, a wrong checksum or a broken stream.
    return undefined;
  }
}

function readPng(file: Buffer): Picture | undefined {
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  if (width * height === 0 || width * height > MOST_PNG_PIXELS) return undefined;

  const packed: Buffer[] = [];
  let end = 8;
  for (let type = ''; type !== 'IEND';) {
    const length = file.readUInt32BE(end);
    type = file.toString('latin1', end + 4, end + 8);
    if ((type === 'IHDR') !== (end === 8)) return undefined;
    if (type === 'IDAT') packed.push(file.subarray(end + 8, end + 8 + length));
    end += length + 12;
  }

  // The decoder neither bounds the stream nor notices one that ends early.
  const channels = [1, 0, 3, 1, 2, 0, 4][file.readUInt8(25)] ?? 0;
  const least = height * (1 + Math.ceil((width * channels * file.readUInt8(24)) / 8));
  const rows = inflateSync(Buffer.concat(packed), { maxOutputLength: least + 4 * height + 64 });
  if (rows.length < least) return undefined;

  const bytes = file.subarray(0, end);
  PNG.sync.read(bytes);
  return { type: 'png', bytes, width, height };
}

const START_OF_SCAN = 0xffda;
const END_OF_IMAGE = Buffer.of(0xff, 0xd9);
/** Baseline, extended and progressive: the kinds that PDF readers and browsers can show. */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];

function readJpeg(file: Buffer): Picture | undefined {
  let frame: number | undefined;
  let at = 2;
  for (; file.readUInt16BE(at) !== START_OF_SCAN; at += 2 + file.readUInt16BE(at + 2)) {
    const marker = file.readUInt16BE(at);
    if (marker < 0xffc0 || marker === 0xffff) return undefined;
    if (FRAMES.includes(marker)) frame ??= at;
  }
  if (frame === undefined || !file.includes(END_OF_IMAGE, at)) return undefined;

  const [bits, channels] = [file.readUInt8(frame + 4), file.readUInt8(frame + 9)];
  const [height, width] = [file.readUInt16BE(frame + 5), file.readUInt16BE(frame + 7)];
  const showable = bits === 8 && [1, 3, 4].includes(channels) && width * height > 0;
  return showable ? { type: 'jpeg', bytes: file, width, height } : undefined;
}
