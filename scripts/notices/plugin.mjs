/**
 * Writes out/THIRD-PARTY-NOTICES.txt from the modules that reach a bundle. Vite's `build.license` takes one file from
 * each package, which misses the fonts' licences and Monaco's notices, and passes over a package that has none.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noticeOf } from './notice.mjs';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(80);
const HEAD = `Third-party notices

Tracebench includes the software and fonts below, each under its own licence.
The desktop app also includes Electron and Chromium: see LICENSE.electron.txt and LICENSES.chromium.html in its folder.`;

/** Give `collect` to every build, and `write` to the last. */
export function thirdPartyNotices() {
  const folders = new Set();
  return {
    collect: {
      name: 'collect-bundled-packages',
      generateBundle(_, bundle) {
        for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
          if (folder) folders.add(folder);
        }
      },
    },
    write: {
      name: 'write-third-party-notices',
      writeBundle({ dir }) {
        const notices = new Map([...folders].map(noticeOf).map(({ title, texts }) => [title, texts]));
        const sections = [...notices.keys()]
          .sort()
          .map((title) => `${RULE}\n${title}\n${RULE}\n\n${notices.get(title).join('\n\n---\n\n')}`);
        writeFileSync(join(dir, '../THIRD-PARTY-NOTICES.txt'), `${[HEAD, ...sections].join('\n\n')}\n`);
      },
    },
  };
}
