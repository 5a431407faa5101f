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
import { writeAtomically } from '../files/write';
import { homeFolder, readHomeFile } from './home';

const personalFormat = storedFormat('personal', personal);
const preferencesFormat = storedFormat('preferences', preferences);

const preferencesFile = () => join(homeFolder(), 'preferences.json');
export const personalFile = (root: string, part: string) =>
  join(homeFolder(), 'projects', sha256(root).slice(0, 24), `${part}.json`);

export const readPreferences = (): Preferences =>
  readHomeFile(preferencesFile(), preferencesFormat) ?? preferences.parse({});

export const writePreferences = (own: Preferences): Promise<void> =>
  writeAtomically(preferencesFile(), preferencesFormat.write(own));

export const readPersonal = (root: string): Personal =>
  Object.keys(personalShape).reduce(
    (all, part) => ({ ...all, ...readHomeFile(personalFile(root, part), personalFormat) }),
    {},
  );

/** Another window may have unsaved text too, so with `typedIn` only that of those files is replaced. */
export async function writePersonal(root: string, given: Personal, typedIn?: string[]): Promise<void> {
  const parts = { ...given };
  if (given.unsaved && typedIn)
    parts.unsaved = [
      ...(readPersonal(root).unsaved ?? []).filter(({ file }) => !typedIn.includes(file)),
      ...given.unsaved.filter(({ file }) => typedIn.includes(file)),
    ];
  for (const [part, value] of Object.entries(parts))
    await writeAtomically(personalFile(root, part), personalFormat.write({ [part]: value }));
}
