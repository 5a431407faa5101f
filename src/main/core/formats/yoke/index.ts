import { upstreamOf } from '../../yoke/upstream';
import { Gathering } from '../criteria';
import type { Format, SourceFile } from '../format';
import { readContract } from './contract';
import { readCriteria } from './criteria';
import { contentOf, documentIn, statusOf } from './document';
import { pathOf, placeOf, testFolder } from './paths';
import { YOKE_PROBLEMS } from './problems';
import { sensorIn } from './sensors';
import { spelt, speltInTest } from './spelling';

export const CRITERIA_DOCUMENT = 'acceptance-criteria';
export const LEGACY_CONTRACT = 'acceptance-contract';

const placed = (files: readonly SourceFile[]) =>
  files.flatMap((file) => {
    const place = placeOf(file.path);
    return place ? { ...place, file } : [];
  });

/** See docs/yoke.md. */
export const yoke: Format = {
  accepts: (path) => placeOf(path) !== undefined,
  generates: (path) => /(?:^|\/)\.yoke\/runtime\//.test(path),

  leadsTo(files) {
    const folders = placed(files).flatMap(({ root, folder, slug }) =>
      folder === CRITERIA_DOCUMENT ? testFolder(root, slug) : [],
    );
    const isTest = (path: string) => /\.sh$|[._](?:test|spec)\.\w+$|\/test_[^/]+\.py$/.test(path);
    return folders.length > 0
      ? (path) => isTest(path) && folders.some((one) => path.startsWith(one))
      : undefined;
  },

  read(files, further = [], choices = []) {
    const found = new Gathering('yoke', YOKE_PROBLEMS, spelt);
    const byPath = new Map(files.map((file) => [file.path, file]));
    for (const { root, folder, slug, file } of placed(files)) {
      if (!found.own(file)) continue;
      const { path, text } = file;
      const document = documentIn(file);
      const given = {
        id: slug,
        title: document.title || slug,
        file: path,
        line: 1,
        status: statusOf(text),
        body: text,
        wording: contentOf(text),
      };
      if (!folder.startsWith('acceptance')) {
        found.node('record', `yoke-${folder}`, { ...given, key: path, id: `${folder}/${slug}` });
        continue;
      }
      const isLegacy = folder !== CRITERIA_DOCUMENT;
      const hasTwin =
        isLegacy && (folder.endsWith('historical') || byPath.has(pathOf(root, CRITERIA_DOCUMENT, slug)));
      const key = hasTwin ? path : root + slug;
      const node = found.node('group', isLegacy ? LEGACY_CONTRACT : CRITERIA_DOCUMENT, {
        ...given,
        key,
        live: !hasTwin,
      });
      const sensorOf = (id: string) => {
        const own = byPath.get(pathOf(root, 'sensors', id));
        return own && sensorIn(own);
      };
      const tests = further.filter((test) => test.path.startsWith(testFolder(root, slug)));
      if (!isLegacy) found.add(tests.flatMap((test) => speltInTest(test).findings));
      (isLegacy ? readContract : readCriteria)({ node, root, document, sensorOf, tests, choices }, found);
      if (!isLegacy)
        for (const problem of upstreamOf(root, slug, files).problems)
          found.report('yoke-upstream', node, problem);
    }
    return found.reading();
  },
};
