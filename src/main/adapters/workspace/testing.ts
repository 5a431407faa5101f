import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groupBy, unique } from '../../core/collections';
import { commandKey } from '../../core/criteria/own-command';
import { Failure } from '../../core/failure';
import type { Check } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { SETTINGS_FILE } from '../../core/settings';
import { readTestingPlan } from '../../core/testing/plan';
import { generatorLine, type SuiteSetting } from '../../core/testing/settings';
import { commandsOf } from '../../core/testing/suites';
import type { Suite } from '../../core/testing/types';
import { unlessAbsent } from '../files/errors';
import { sha256 } from '../files/hash';
import { isInside } from '../files/paths';
import type { Consent } from '../home/consent';
import type { FileSource } from './file-source';
import { TESTING_FILE, type Layout } from './layout';

const MAIN_SUITE = 'main';

export interface UsableTesting {
  /** The first of `files`. */
  file: string;
  /** Every file that names a command. */
  files: string[];
  /** Empty where only the checks of criteria have commands. */
  suites: Suite[];
  /** Every command that they allow, by name, with the folder that it runs in. */
  commands: { name: string; command: string; folder: string }[];
  /** What the user must have agreed to before any of them runs. */
  consent: Consent;
}

export type Testing = UsableTesting | { file?: string; suites?: undefined; problem: Failure };

/** The suites of the workspace's own TESTING.md, or else of its repositories', those of the settings, and the checks' own commands. */
export async function readTesting(
  layout: Layout,
  source: FileSource,
  checks: readonly Check[],
): Promise<Testing> {
  try {
    // The defaults that stand in for unreadable settings would leave their suites out.
    const broken = layout.findings.find(({ file }) => file === SETTINGS_FILE);
    if (broken) throw badSetting(broken, broken.message, broken.fix);
    const read = await Promise.all(wantedSuites(layout, source).map((one) => readSuite(one, layout, source)));
    const own = ownCommandsOf(checks);
    if (read.length + own.length === 0) throw noTestingFile(nestedFolder(checks, source));
    return allowing(layout, read, own);
  } catch (error) {
    if (error instanceof Failure) return { file: error.data.file, problem: error };
    throw error;
  }
}

export function usable(testing: Testing): UsableTesting {
  if (!testing.suites) throw testing.problem;
  return testing;
}

/** For work that a check's own command cannot do. */
export function suitesIn(testing: Testing): Suite[] {
  const { suites } = usable(testing);
  if (suites.length === 0) throw noTestingFile();
  return suites;
}

const noTestingFile = (nested?: string) =>
  new Failure(
    'not-found',
    `This project has no ${TESTING_FILE}.`,
    nested
      ? `${nested}/ has one. Open that folder, or list it under "suites" in ${SETTINGS_FILE}.`
      : 'Draft one with "tracebench init".',
  );

/** A folder above some check that has a TESTING.md of its own. */
function nestedFolder(checks: readonly Check[], source: FileSource): string | undefined {
  const folders = unique(checks.map(({ file }) => posix.dirname(file))).flatMap((folder) =>
    folder.split('/').map((_, at, names) => names.slice(0, at + 1).join('/')),
  );
  return folders.find((folder) => source.mayRead(posix.join(folder, TESTING_FILE)));
}

/** Each command once, named after the checks that share it. */
function ownCommandsOf(checks: readonly Check[]) {
  const given = checks.flatMap(({ id, live, check: { command } }) =>
    live && command ? { id, ...command } : [],
  );
  return [...groupBy(given, commandKey).values()].flatMap((sharing) =>
    sharing.slice(0, 1).map(({ text, folder, file }) => ({
      name: listed(unique(sharing.map(({ id }) => id))),
      command: text,
      folder,
      file,
    })),
  );
}

function wantedSuites({ places, settings }: Layout, source: FileSource): SuiteSetting[] {
  const found = places
    .map(({ path }) => path)
    .filter((path) => source.mayRead(posix.join(path, TESTING_FILE)));
  const folders = found.includes('.') ? ['.'] : found;
  const implied = folders
    .filter((folder) => !settings.suites.some((listed) => listed.folder === folder && !listed.plan))
    .map((folder) => ({ name: folders.length === 1 ? MAIN_SUITE : folder, folder, line: 1 }));

  const wanted = [...implied, ...settings.suites];
  const twice = wanted.find(({ name }, at) => wanted.findIndex((other) => other.name === name) < at);
  if (twice) throw badSetting(twice, `Two suites are named "${twice.name}".`, 'Give this one another name.');
  return wanted;
}

/** `pinned` is all that an approval of the suite covers. */
async function readSuite(setting: SuiteSetting, layout: Layout, source: FileSource) {
  const { name, folder, plan } = setting;
  if (!isOwnFolder(layout, folder))
    throw badSetting(
      setting,
      `The suite "${name}" runs in ${folder}, which is not a folder of this project.`,
      'Correct the path, or add its repository under "repositories".',
    );
  if (plan) return { suite: { ...plan, name, folder, file: SETTINGS_FILE }, pinned: JSON.stringify(plan) };

  const file = posix.join(folder, TESTING_FILE);
  if (!source.mayRead(file))
    throw badSetting(setting, `The suite "${name}" has no ${file}.`, 'Create it, or give "suite" here.');
  const [loaded] = (await source.load([file])).files;
  if (!loaded)
    throw new Failure('invalid-file', `${file} cannot be read.`, 'Make it a plain text file.', { file });
  return { suite: { ...readTestingPlan(loaded), name, folder, file }, pinned: loaded.text };
}

function allowing(
  layout: Layout,
  read: { suite: Suite; pinned: string }[],
  own: ReturnType<typeof ownCommandsOf>,
): UsableTesting {
  const [first] = read;
  const file = first?.suite.file ?? own[0]?.file;
  if (file === undefined) throw noTestingFile();

  const suites = read.map(({ suite }) => suite);
  const { mutation, judge, generator } = layout.settings;
  const tools = Object.entries({ mutation, judge }).flatMap(([name, tool]) =>
    tool?.command ? { name, command: tool.command, folder: tool.folder } : [],
  );
  const stray = tools.find(({ folder }) => !isOwnFolder(layout, folder));
  if (stray)
    throw badSetting(
      {},
      `"${stray.name}" runs in ${stray.folder}, which is not a folder of this project.`,
      'Correct its "folder".',
    );
  const generating = generator && generatorLine(generator);
  if (generating) tools.push({ name: 'generator', command: generating, folder: 'an empty temporary folder' });

  const commands = [
    ...suites.flatMap((suite) =>
      commandsOf(suite).map(([name, command]) => ({
        name: suites.length > 1 ? `${suite.name}: ${name}` : name,
        command,
        folder: suite.folder,
      })),
    ),
    ...tools,
  ];
  // One more check that shares a command asks for no new consent.
  const ownTexts = own.map(({ command, folder }) => [command, folder]);
  const isAlone = first && read.length === 1 && tools.length + own.length === 0;
  const pinned = isAlone
    ? first.pinned
    : JSON.stringify([read.map(({ pinned }) => pinned), commands, ...ownTexts]);
  commands.push(...own.map(({ name, command, folder }) => ({ name, command, folder })));
  return {
    file,
    files: unique([
      ...suites.map(({ file }) => file),
      ...tools.map(() => SETTINGS_FILE),
      ...own.map(({ file }) => file),
    ]),
    suites,
    commands,
    consent: {
      workspace: layout.root,
      folder: join(layout.root, first?.suite.folder ?? '.'),
      testingSha256: sha256(pinned),
      commands: commands.map(({ command }) => command),
    },
  };
}

function isOwnFolder({ root, places }: Layout, folder: string): boolean {
  const real = unlessAbsent(() => realpathSync(join(root, folder)));
  return real !== undefined && places.some((place) => isInside(place.folder, real));
}

const badSetting = ({ line }: { line?: number }, message: string, next: string) =>
  new Failure('invalid-file', message, next, { file: SETTINGS_FILE, line });
