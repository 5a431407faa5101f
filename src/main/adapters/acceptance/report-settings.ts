import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  DEFAULT_REPORT_SETTINGS,
  readReportSettings,
  type ReportSettings,
} from '../../core/acceptance/settings';
import type { Picture } from '../../core/documents/model';
import { Failure } from '../../core/failure';
import { setField } from '../../core/text/edit-yaml';
import type { NewFields } from '../../core/text/write-yaml';
import { lineOfField } from '../../core/text/yaml';
import { readPicture } from '../documents/picture';
import { DiskFile } from '../files/disk-file';
import { applyEdits } from '../files/edit';
import { unlessAbsent } from '../files/errors';
import { isInside } from '../files/paths';
import { RECORDS } from '../records/folder';

export const REPORT_SETTINGS = `${RECORDS}/report.yaml`;

const sourceIn = (root: string) => DiskFile.at(REPORT_SETTINGS, join(root, REPORT_SETTINGS))?.source();

export function reportSettingsIn(root: string): ReportSettings {
  const source = sourceIn(root);
  return source?.text.trim() ? readReportSettings(source) : DEFAULT_REPORT_SETTINGS;
}

export function logoOf(root: string, { logo }: ReportSettings): Picture | undefined {
  if (logo === undefined) return undefined;
  const path = unlessAbsent(() => realpathSync(resolve(root, logo)));
  const picture = path && isInside(root, path) && statSync(path).isFile() && readPicture(readFileSync(path));
  if (picture) return picture;
  throw new Failure(
    'invalid-file',
    `The logo ${logo} is not a PNG or JPEG file of this project.`,
    'Give its path from the project’s folder, or choose it again in the report’s settings.',
    { file: REPORT_SETTINGS, line: lineOfField(sourceIn(root)?.text ?? '', ['logo']) },
  );
}

/** Changes only the fields that differ, so that comments stay. */
export async function saveReportSettings(root: string, settings: ReportSettings): Promise<void> {
  const before = sourceIn(root)?.text;
  const fieldsOf = ({ knownLimits, client, vendor, ...plain }: ReportSettings): NewFields => ({
    ...{ project: plain.project, language: plain.language, paper: plain.paper, logo: plain.logo },
    client: { ...client },
    vendor: { ...vendor },
    'known-limits': knownLimits,
  });
  const [now, wanted] = [fieldsOf(reportSettingsIn(root)), fieldsOf(settings)];
  const after = Object.keys(wanted)
    .filter((key) => JSON.stringify(now[key]) !== JSON.stringify(wanted[key]))
    .reduce(
      (text, key) => setField(text, [key], wanted[key] ?? null, REPORT_SETTINGS),
      before?.trim() ? before : 'version: 1\n',
    );
  await applyEdits(root, [{ path: REPORT_SETTINGS, before, after }]);
}
