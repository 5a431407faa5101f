import { join } from 'node:path';
import { z } from 'zod';
import { sha256 } from '../files/hash';
import { storedFormat } from '../files/stored-format';
import { homeFolder, readHomeFile, writeHomeFile } from './home';

const consent = z.object({
  /** Real paths: the workspace, and the folder in which the commands run. */
  workspace: z.string(),
  folder: z.string(),
  testingSha256: z.string(),
  commands: z.array(z.string()),
});

export type Consent = z.infer<typeof consent>;

const format = storedFormat('consent', consent);

/** One file for each thing consented to, so that going back to a branch does not ask again. */
const fileOf = ({ workspace, folder, testingSha256, commands }: Consent) =>
  join(
    homeFolder(),
    'consent',
    `${sha256(JSON.stringify([workspace, folder, testingSha256, commands]))}.json`,
  );

export const giveConsent = (given: Consent): Promise<void> => writeHomeFile(fileOf(given), format, given);

export const hasConsent = (needed: Consent): boolean => readHomeFile(fileOf(needed), format) !== undefined;
