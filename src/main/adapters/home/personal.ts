import { join } from 'node:path';
import {
  personal,
  personalShape,
  preferences,
  type Personal,
  type Preferences,
} from '../../core/explore/personal';
import { sha256 } from '../files/hash';
import { storedFormat } from '../files/stored-format';
import { homeFolder, readHomeFile, writeHomeFile } from './home';
import { updating } from './locks';

const personalFormat = storedFormat('personal', personal);
const preferencesFormat = storedFormat('preferences', preferences);

const preferencesFile = () => join(homeFolder(), 'preferences.json');
export const personalFile = (root: string, part: string) =>
  join(homeFolder(), 'projects', sha256(root).slice(0, 24), `${part}.json`);

export const readPreferences = (): Preferences =>
  readHomeFile(preferencesFile(), preferencesFormat) ?? preferences.parse({});

export const writePreferences = (own: Preferences): Promise<void> =>
  writeHomeFile(preferencesFile(), preferencesFormat, own);

export const readPersonal = (root: string): Personal =>
  Object.keys(personalShape).reduce(
    (all, part) => ({ ...all, ...readHomeFile(personalFile(root, part), personalFormat) }),
    {},
  );

/** Another window may have unsaved text too, so with `typedIn` only that of those files is replaced. */
export const writePersonal = (root: string, given: Personal, typedIn?: string[]): Promise<void> =>
  updating(personalFile(root, 'unsaved'), () => writeParts(root, given, typedIn));

async function writeParts(root: string, given: Personal, typedIn?: string[]): Promise<void> {
  const parts = { ...given };
  if (given.unsaved && typedIn)
    parts.unsaved = [
      ...(readPersonal(root).unsaved ?? []).filter(({ file }) => !typedIn.includes(file)),
      ...given.unsaved.filter(({ file }) => typedIn.includes(file)),
    ];
  for (const [part, value] of Object.entries(parts))
    await writeHomeFile(personalFile(root, part), personalFormat, { [part]: value });
}
