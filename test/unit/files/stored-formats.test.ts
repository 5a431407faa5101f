import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import type { StoredFormat } from '../../../src/main/adapters/files/stored-format';

const formats = vi.hoisted(() => new Map<string, StoredFormat<object>>());

// Loading a file declares its formats, and this takes note of each.
vi.mock(import('../../../src/main/adapters/files/stored-format'), async (original) => {
  const real = await original();
  return {
    ...real,
    storedFormat(name, schema) {
      const format = real.storedFormat(name, schema);
      formats.set(name, format);
      return format;
    },
  };
});
for (const [file, load] of Object.entries(import.meta.glob('/src/main/**/*.ts')))
  if (/\b(storedFormat|dated)[<(]/.test(readFileSync(`.${file}`, 'utf8'))) await load();

/** A fixture is `NAME.VERSION.json`. Users have such files, so one is never edited: a new version gets a new one. */
const FOLDER = 'test/fixtures/stored';
const fixtures = readdirSync(FOLDER);

it('has a fixture of every format, in the version that is written today', () => {
  const written = [...formats].map(
    ([name, format]) => `${name}.${JSON.parse(format.write({})).version}.json`,
  );
  expect(written).toContain('run.1.json');
  expect(written.filter((file) => !fixtures.includes(file))).toEqual([]);
});

it.for(fixtures)('reads all of %s, and refuses it from a newer release', (file) => {
  const format = formats.get(file.split('.')[0]);
  const text = readFileSync(`${FOLDER}/${file}`, 'utf8');
  const stored = JSON.parse(text);
  const again = JSON.parse(format.write(format.read(text, file)));
  expect(again).toMatchObject({ ...stored, version: again.version });

  const newer = JSON.stringify({ format: stored.format, version: again.version + 1 });
  expect(() => format.read(newer, file)).toThrow(`${file} was written by a newer Tracebench.`);
});
