import { groupBy, unique } from '../../collections';
import { memoise } from '../../memoise';
import { SETTINGS_FILE } from '../../settings';
import { inFolder } from '../../testing/suites';
import { gatherSpec, linesOf, type Claim } from '../cited/claims';
import { CITED_PROBLEMS, type Found } from '../cited/problems';
import { Gathering, isForeign, perFile } from '../criteria';
import type { Format, SourceFile } from '../format';
import { definitionsIn } from './definitions';
import { patternOf, type IdSetting } from './settings';

export const isMarkdown = (path: string): boolean => /\.(?:md|markdown|mdx)$/i.test(path) && !isForeign(path);

const claimsIn = perFile((file) =>
  memoise((pattern: string) =>
    definitionsIn(linesOf(file), pattern).map((definition): Claim => ({
      ...definition,
      kind: 'requirement',
    })),
  ),
);

/** A file with a name that says nothing goes by its folder's. */
const nameOf = (path: string) =>
  /([^/]+?)(?:\/(?:readme|index|spec|requirements))?\.\w+$/i.exec(path.replace(/^docs?\//i, ''))?.[1] ?? path;

/** Markdown whose headings, bullets or rows carry the ids that the settings describe. See docs/in-place.md. */
export function markdownIds(settings: readonly IdSetting[]): Format {
  const entries = settings.map((setting) => ({
    ...setting,
    // A folder stands for all that is in it.
    lists: inFolder(
      '.',
      setting.files.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]),
    ),
  }));
  const masksOf = (path: string) => unique(entries.flatMap(({ ids, lists }) => (lists(path) ? ids : [])));

  return {
    accepts: (path) => isMarkdown(path) && masksOf(path).length > 0,
    generates: () => false,
    read(files: readonly SourceFile[]) {
      const found: Found = new Gathering('markdown', CITED_PROBLEMS);
      const holding = files.flatMap((file) => {
        const claims = claimsIn(file)(patternOf(masksOf(file.path)));
        return claims.length > 0 ? { file, claims } : [];
      });
      const namesakes = groupBy(holding, ({ file }) => nameOf(file.path));
      for (const { file, claims } of holding) {
        const name = nameOf(file.path);
        const id = namesakes.get(name)?.length === 1 ? name : file.path.replace(/\.\w+$/, '');
        gatherSpec(found, file, { key: file.path, id, kind: 'document', claims });
      }
      const idle = entries.filter(({ lists }) => !holding.some(({ file }) => lists(file.path)));
      for (const { files: globs, ids, line = 1 } of idle)
        found.report(
          'requirements-setting-idle',
          { file: SETTINGS_FILE, line },
          `No heading, bullet or table row in ${globs.join(', ')} starts with an id like ${ids.join(' or ')}.`,
        );
      return found.reading();
    },
  };
}
