import { expect, it } from 'vitest';
import { dataUrlOf } from '../../../src/main/core/documents/data-url';
import { htmlOf } from '../../../src/main/core/documents/html';
import { report } from './samples';

it('is one file that loads and runs nothing', () => {
  const html = htmlOf({ ...report('ru', 3), paper: 'letter', landscape: true });
  expect(html).toContain('<html lang="ru">');
  expect(html).toContain(`content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"`);
  expect(html).toContain('size: letter landscape');
  expect(html).not.toMatch(/<script|<link|url\(|@import|href=/);
  expect(html.match(/src="[^,]*/g)).toEqual(['src="data:image/png;base64', 'src="data:image/png;base64']);
});

it.each([0, 1, 2, 3, 256])('encodes a picture of %i bytes', (length) => {
  const bytes = Buffer.from(Array.from({ length }, (_, at) => 255 - at));
  expect(dataUrlOf({ type: 'jpeg', bytes, width: 1, height: 1 })).toBe(
    `data:image/jpeg;base64,${bytes.toString('base64')}`,
  );
});
