import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { environmentOf, startCli } from '../e2e/support/built-app';
import { startEngine } from './project';
import { scratchFolder, scratchRepository } from './scratch';

export interface Fault {
  kind: 'kill' | 'full' | 'pause' | 'read-only';
  at?: number;
  only?: string;
  under?: string;
  until?: string;
}

const PRELOAD = pathToFileURL(resolve('test/support/faulty-disk.mjs'));

/** Path → content. */
export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'latin1')]));
}

export const isDraft = (path: string) => path.includes('.tracebench-draft-');

/** One user and her project, on a disk that fails on cue. */
export function faultyMachine(files: Record<string, string>, env = {}) {
  const disk = scratchFolder();
  const [home, folder] = [join(disk, 'home'), join(disk, 'project')];
  mkdirSync(home);
  scratchRepository(files, folder);

  function start(args: string[], fault?: Fault) {
    const faulty = fault && {
      NODE_OPTIONS: `--import=${PRELOAD.href}`,
      FAULT: JSON.stringify({ under: disk, ...fault }),
    };
    const started = startCli(home, ['-C', folder, ...args], { ...env, ...faulty });
    onTestFinished(async () => void (await started.stop('SIGKILL')));
    return started;
  }

  return {
    disk,
    home,
    folder,
    start,
    cli: (args: string[], fault?: Fault) => start(args, fault).finished,
    /** The same user's engine in this process, with the project open. */
    async engine() {
      const { call } = startEngine({ home: environmentOf(home).TRACEBENCH_HOME });
      await call('workspace.open', { path: folder });
      return call;
    },
  };
}

type Machine = ReturnType<typeof faultyMachine>;
type Ended = Awaited<ReturnType<Machine['cli']>>;

/**
 * Does `act` with the fault at its first step, then from the same start with the fault at its second, and so on to
 * the end. Each time, every file must be as it was or as it is to be; `check` adds to that. Returns the steps.
 */
export async function atEveryStep(
  { disk }: Machine,
  fault: Fault,
  act: (fault: Fault) => Promise<Ended>,
  check: (ended: Ended) => Promise<unknown>,
) {
  const kept = scratchFolder();
  cpSync(disk, kept, { recursive: true });
  const before = filesIn(disk);
  const left = [];
  for (let at = 1; ; at++) {
    const ended = await act({ ...fault, at });
    const step = /^FAULT at (.*)/m.exec(ended.stderr)?.[1];
    if (step === undefined) {
      expect(ended.code, ended.stderr).toBe(0);
      break;
    }
    left.push({ step, files: filesIn(disk) });
    await check(ended).catch((error) => {
      throw Object.assign(error, { message: `At ${step}: ${error.message}` });
    });
    rmSync(disk, { recursive: true });
    cpSync(kept, disk, { recursive: true });
  }

  const whole = new Set(Object.entries(filesIn(disk)).map(withoutTimesAndIds));
  for (const { step, files } of left) {
    const isTorn = ([path, text]) => text !== before[path] && !whole.has(withoutTimesAndIds([path, text]));
    const torn = Object.entries(files).filter(([path, text]) => !isDisposable(path) && isTorn([path, text]));
    expect(torn, `torn at ${step}`).toEqual([]);
    expect(Object.keys(files), `lost at ${step}`).toEqual(expect.arrayContaining(Object.keys(before)));
  }
  return left.map(({ step }) => step);
}

const isDisposable = (path: string) => isDraft(path) || /[/\\](locks|logs)[/\\]/.test(path);

const withoutTimesAndIds = ([path, text]: string[]) =>
  `${path}\n${text}`.replace(/[0-9a-f]{8,}|[\d.]*\d/g, '#');
