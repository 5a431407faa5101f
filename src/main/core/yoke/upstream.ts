import type { SourceFile } from '../formats/format';
import { statusOf } from '../formats/yoke/document';
import { pathOf, type Folder } from '../formats/yoke/paths';

/** The documents that a task's criteria rest on, and what keeps them from it. */
export function upstreamOf(root: string, slug: string, files: readonly SourceFile[]) {
  const path = (folder: Folder) => pathOf(root, folder, slug);
  const [prd, fix, spec] = (['prds', 'fixes', 'specs'] as const).map((folder) =>
    files.find((file) => file.path === path(folder)),
  );
  const intent = prd ?? fix;
  const unapproved = [intent, spec].flatMap((file) =>
    file && statusOf(file.text) !== 'approved' ? file.path : [],
  );
  const problems = [
    prd && fix && `Both ${prd.path} and ${fix.path} exist, and only one may.`,
    !intent && `Neither ${path('prds')} nor ${path('fixes')} exists.`,
    !spec && `${path('specs')} does not exist.`,
    ...unapproved.map((file) => `${file} is not approved.`),
  ].filter((problem) => typeof problem === 'string');
  return { intent, spec, problems };
}
