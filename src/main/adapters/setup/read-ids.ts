import { join } from 'node:path';
import { Failure } from '../../core/failure';
import { markdownIds } from '../../core/formats/markdown-ids';
import type { IdSetting } from '../../core/formats/markdown-ids/settings';
import { listed } from '../../core/phrases';
import { readSettings, SETTINGS_FILE } from '../../core/settings';
import { appendToList } from '../../core/text/edit-yaml';
import { DiskFile } from '../files/disk-file';
import { editWorkspace } from '../workspace/coverage-file';
import type { Snapshot } from '../workspace/snapshot';

/** Adds to `requirements` in the settings, unless that would read nothing. */
export async function readIds({ layout, source }: Snapshot, { files, ids }: IdSetting): Promise<void> {
  if (
    layout.settings.requirements.some(
      (one) => JSON.stringify([one.files, one.ids]) === JSON.stringify([files, ids]),
    )
  )
    return;
  const before = DiskFile.at(SETTINGS_FILE, join(layout.root, SETTINGS_FILE))?.source().text;
  const after = appendToList(before ?? '', ['requirements'], { files, ids }, SETTINGS_FILE);
  const format = markdownIds(readSettings({ path: SETTINGS_FILE, text: after }).requirements.slice(-1));
  const loaded = await source.load(source.paths.filter((path) => format.accepts(path)));
  if (format.read(loaded.files).nodes.length === 0)
    throw new Failure(
      'not-found',
      `No heading, bullet or table row in ${listed(files)} starts with an id like ${listed(ids)}.`,
      'Write # for the number, as in REQ-#.',
    );
  await editWorkspace(layout, [{ path: SETTINGS_FILE, before, after }]);
}
