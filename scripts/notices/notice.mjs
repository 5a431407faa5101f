import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup.mjs';
import { SUPPLEMENTS } from './supplements.mjs';

/** Those that let us ship the package inside a program under the MIT licence, as packages declare them. */
const FITTING = new Set([
  'MIT',
  'ISC',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'Apache-2.0',
  '(MIT AND Zlib)',
  '(MPL-2.0 OR Apache-2.0)',
  'MIT AND OFL-1.1',
]);
/** Its manifest only points at its files: the Bitstream Vera and Arev licences. */
const READ_AND_FITTING = new Set(['dejavu-fonts-ttf']);

/** The title and full licence texts of the package in `folder`. Throws if we could not ship it. */
export function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (!FITTING.has(license) && !READ_AND_FITTING.has(name))
    throw new Error(
      `${name} is bundled, and its licence (${license}) is not known to fit. Replace it, or list the licence in scripts/notices/notice.mjs.`,
    );

  const files = readdirSync(folder).filter((file) => /licen[cs]e|notice|copying/i.test(file));
  const texts = [
    ...files.sort().map((file) => readFileSync(join(folder, file), 'utf8')),
    ...(SUPPLEMENTS[name] ?? []).map(({ licence, credit }) => `${credit}\n\n${standardText(licence)}`),
  ];
  if (texts.length === 0)
    throw new Error(
      `${name} is bundled, and has no licence file. Add it to scripts/notices/supplements.mjs.`,
    );
  return { title: `${name} ${version}`, texts: texts.map((text) => text.replaceAll('\r\n', '\n').trim()) };
}

const standardText = (licence) => readFileSync(join(ROOT, `scripts/notices/licences/${licence}.txt`), 'utf8');
