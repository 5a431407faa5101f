import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g), ([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

it('has no link that leads nowhere', () => {
  const broken = ['README.md', ...PAGES]
    .flatMap(linksOf)
    .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)));
  expect(broken).toEqual([]);
});

it('lists every page in the README', () => {
  const listed = linksOf('README.md').map(({ target }) => target);
  expect(PAGES.filter((page) => !listed.includes(join(page)))).toEqual([]);
});
