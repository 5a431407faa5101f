import { expect, it } from 'vitest';
import { readPicture } from '../../../src/main/adapters/documents/picture';
import { writeDocument } from '../../../src/main/adapters/documents/write';
import type { Block } from '../../../src/main/core/documents/model';
import { documentOf, picture, times } from './samples';

const PNG = Buffer.from(picture(5, 3).bytes);
/** Six by four pixels of one colour. */
const JPEG = Buffer.from(
  '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8MCgsOCwkJDRENDg8QEBEQCgwSExIQEw8QEBD/2wBDAQMDAwQDBAgEBAgQCwkLEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBD/wAARCAAEAAYDAREAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAACf/EABQQAQAAAAAAAAAAAAAAAAAAAAD/xAAVAQEBAAAAAAAAAAAAAAAAAAAFCP/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/ADSVWEf/2Q==',
  'base64',
);

const flipped = (file: Buffer, at: number) => Buffer.from(file).fill(file[at] ^ 0xff, at, at + 1);

it('tells the type and the size from the content', () => {
  expect(readPicture(PNG)).toMatchObject({ type: 'png', width: 5, height: 3 });
  expect(readPicture(JPEG)).toMatchObject({ type: 'jpeg', width: 6, height: 4 });
  expect(readPicture(Buffer.from('<svg/>'))).toBeUndefined();
});

it('drops what follows the end of a PNG', () => {
  expect(readPicture(Buffer.concat([PNG, Buffer.from('tail')]))?.bytes).toEqual(PNG);
});

it('refuses a file that is cut short anywhere', () => {
  for (const file of [PNG, JPEG])
    expect(times(file.length, (end) => readPicture(file.subarray(0, end))).filter(Boolean)).toEqual([]);
});

it('refuses a PNG with any byte changed', () => {
  expect(times(PNG.length, (at) => at).filter((at) => readPicture(flipped(PNG, at)))).toEqual([]);
});

it('accepts no damaged JPEG that would stop a PDF', async () => {
  const accepted = times(JPEG.length, (at) => readPicture(flipped(JPEG, at))).filter(
    (each) => each !== undefined,
  );
  const blocks = accepted.map((each): Block => ({ kind: 'picture', picture: each, caption: '' }));
  const { bytes } = await writeDocument(documentOf(blocks), 'pdf');
  expect(accepted.length).toBeLessThan(JPEG.length);
  expect(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/DCTDecode/g),
  ).toHaveLength(accepted.length);
});
