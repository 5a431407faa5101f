import { copyFile, cp, mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Generation } from '../../core/authoring/generation';
import { refusePrimaryModel } from '../../core/authoring/origin-problems';
import { packOf } from '../../core/authoring/pack';
import { isOfPack } from '../../core/authoring/returned';
import { Failure } from '../../core/failure';
import { shellWord } from '../../core/runs/shell-word';
import { SETTINGS_FILE } from '../../core/settings';
import { generatorLine, SCRIPT } from '../../core/testing/settings';
import { isInside } from '../files/paths';
import { homeFolder } from '../home/home';
import { commandEnvironment } from '../runner/environment';
import { withShell, type Ending } from '../runner/process';
import type { Watched } from '../runs/run-suite';
import type { Project } from '../workspace/project';
import { blinding } from './blind-environment';
import { newOutputFolder } from './pending';
import { readReturnedFiles } from './returned-files';

/** The project's generator, if it may be run. A run can be costly, so whatever can be refused is refused first. */
export function generatorOf({ layout, source, conformance }: Project) {
  const { generator } = layout.settings;
  const refuse = (message: string, next: string) =>
    new Failure('not-found', message, next, { file: SETTINGS_FILE });
  if (!generator?.command)
    throw refuse(
      'No generator command is set.',
      `Give its command, vendor and model under "generator" in ${SETTINGS_FILE}, or export the pack and import what comes back.`,
    );
  const { command, script, vendor, model } = generator;
  if (!vendor || !model)
    throw refuse(
      'The generator has no vendor or no model.',
      'Give both under "generator": each AT records them.',
    );
  if (script && !source.mayRead(script))
    throw refuse(`The generator's script, ${script}, is not a file of this project.`, 'Correct "script".');
  refusePrimaryModel(conformance().subject, { vendor, model });
  return { ...generator, command, vendor, model, line: generatorLine(generator) ?? command };
}

/** Runs the generator in a folder that holds only the pack, and keeps all that it writes there. */
export async function runGenerator(project: Project, { signal, onOutput }: Watched): Promise<Generation> {
  const { root, places } = project.layout;
  const { command, script, vendor, model, timeoutMs } = generatorOf(project);
  const pack = packOf(project.conformance().subject);
  const own = [root, ...places.map(({ repository, folder }) => repository?.root ?? folder)];
  const started = new Date();
  const folder = newOutputFolder(root, started);

  const building = await temporaryFolderOutside(own);
  try {
    const room = join(building, 'pack');
    await mkdir(room);
    for (const { name, text } of pack.files) await writeFile(join(room, name), text);
    const copy = script ? await copyOf(join(root, script), join(building, 'script')) : '';
    const variables = { ...blinding(await commandEnvironment(homeFolder()), own), PWD: room };
    await mkdir(folder, { recursive: true });
    const { value: ending } = await withShell(
      { logFile: join(folder, 'generator.log'), home: homeFolder(), onOutput },
      (shell) =>
        shell.run({
          command: command.replaceAll(SCRIPT, () => copy),
          cwd: room,
          timeoutMs,
          variables,
          signal,
        }),
    );
    await cp(room, folder, { recursive: true });
    requireSuccess(ending, folder);
  } finally {
    await rm(building, { recursive: true, force: true, maxRetries: 3 });
  }

  const files = (await readReturnedFiles([folder]))
    .filter(({ name }) => !isOfPack(name))
    .map((file) => ({ ...file, name: file.name.slice(basename(folder).length + 1) }));
  if (files.length === 0)
    throw new Failure(
      'not-found',
      'The generator wrote no Markdown file.',
      `Have it write the tests into the folder that it runs in; if it prints them, add "> answer.md". Its log is in ${folder}.`,
    );
  return {
    at: started.toISOString(),
    source: 'generator',
    vendor,
    model,
    tzVersion: pack.version,
    folder,
    files,
  };
}

async function temporaryFolderOutside(folders: string[]): Promise<string> {
  const parent = await realpath(tmpdir());
  if (folders.some((folder) => isInside(folder, parent)))
    throw new Failure(
      'unsupported',
      `The temporary folder, ${parent}, is inside the project.`,
      'Set TMPDIR to a folder outside it.',
    );
  return mkdtemp(join(parent, 'tracebench-generator-'));
}

/** A script that ran where it lies would know the way to the project. Returns the copy's path, quoted for the shell. */
async function copyOf(script: string, folder: string): Promise<string> {
  const copy = join(folder, basename(script));
  await mkdir(folder);
  await copyFile(script, copy);
  return process.platform === 'win32' ? `"${copy}"` : shellWord(copy);
}

function requireSuccess({ exitCode, timedOut, cancelled }: Ending, folder: string): void {
  if (exitCode === 0) return;
  const how = timedOut ? 'timed out' : exitCode === null ? 'was stopped' : `exited with ${exitCode}`;
  throw new Failure(
    cancelled ? 'cancelled' : 'invalid-file',
    `The generator ${how}.`,
    `Its log and all that it wrote are kept in ${folder}. Run it again, or import that folder.`,
  );
}
