import { expect, test } from 'vitest';
import { noticeOf } from '../../../scripts/notices/notice.mjs';
import { scratchFolder, writeFiles } from '../../support/scratch';

const library = (license: string, files = {}) =>
  writeFiles(scratchFolder(), {
    'package.json': JSON.stringify({ name: 'library', version: '1.0.0', license }),
    ...files,
  });

test('a notice holds every licence file of the package', () => {
  const folder = library('MIT', { LICENSE: 'Of the code\r\n', 'ThirdPartyNotices.txt': 'Of its parts' });
  expect(noticeOf(folder)).toEqual({ title: 'library 1.0.0', texts: ['Of the code', 'Of its parts'] });
});

test('a package that we could not ship stops the build', () => {
  expect(() => noticeOf(library('GPL-3.0-only', { COPYING: 'Terms' }))).toThrow('not known to fit');
  expect(() => noticeOf(library('MIT'))).toThrow('has no licence file');
});
