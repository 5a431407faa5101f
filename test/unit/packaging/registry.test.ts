import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { checkoutFiles } from '../../support/shipped';

const FETCHES = String.raw`\b(?:npx|pnpx|bunx|(?:npm|pnpm|yarn|bun)(?: +(?:-\S+|global))* +(?:i|install|add|exec|x|dlx|link|update))`;
const SAME_COMMAND = String.raw`(?: +[^\s&|;#\x60]+)*?`;
const OUR_NAME = String.raw` +(?:--package=)?["']?tracebench(?![\w/-]|\.\w)`;
const BY_NAME = new RegExp(FETCHES + SAME_COMMAND + OUR_NAME, 'g');

const fetchesByName = (text: string) => text.replaceAll(/\\\n/g, ' ').match(BY_NAME) ?? [];

test.each([
  ['Run `npx tracebench check`.', true],
  ['npx --yes tracebench@latest', true],
  ['npm i -g tracebench.', true],
  ['npm install --save-dev vitest \\\n  "tracebench"', true],
  ['npm exec --package=tracebench -- check', true],
  ['yarn global add tracebench', true],
  ['pnpm dlx tracebench', true],
  ['npm install --global ./tracebench-0.1.0.tgz', false],
  ['npm install --global git+https://example.test/tracebench.git', false],
  ['npm link && tracebench demo', false],
])('%j asks the registry for our name: %s', (text, asks) => {
  expect(fetchesByName(text).length > 0).toBe(asks);
});

// What the product writes, such as hooks and CI scripts, comes from these files too.
test('no file fetches a package called tracebench, which is not ours', () => {
  const files = checkoutFiles().filter((path) => relative(path, import.meta.filename) !== '');
  expect(files).toContain('README.md');
  const found = files.flatMap((path) =>
    fetchesByName(readFileSync(path, 'utf8')).map((command) => `${path}: ${command}`),
  );
  expect(found).toEqual([]);
});

test.each(['package-lock.json', 'packaging/package-lock.json'])(
  '%s ties no package to one registry',
  (file) => {
    const { packages } = JSON.parse(readFileSync(file, 'utf8'));
    expect(Object.keys(packages).filter((path) => packages[path].resolved)).toEqual([]);
  },
);
