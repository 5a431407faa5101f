import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

export interface LiveProcess {
  pid: number;
  parent: number;
  group: number;
  /** Tells it from a later process that is given the same id. */
  started: string;
  /** Its environment holds the mark. */
  marked: boolean;
}

/** The living processes of a POSIX system; none if it will not list them. */
export async function listProcesses(mark: string): Promise<LiveProcess[]> {
  try {
    return process.platform === 'linux' ? fromProc(mark) : await fromPs(mark);
  } catch {
    return [];
  }
}

const startOf = (fields: string[]) => fields[19] ?? '';

/** When a living process began, in the system's own units. Only Linux tells. */
export function startOfProcess(pid: number): string | undefined {
  const fields = statOf(String(pid));
  return fields[0] && fields[0] !== 'Z' ? startOf(fields) : undefined;
}

function fromProc(mark: string): LiveProcess[] {
  const ownStart = Number(startOf(statOf('self')));
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const fields = statOf(pid);
      const [state, parent, group] = fields;
      const started = startOf(fields);
      // What is older than we are cannot be ours, and is not looked into.
      if (!state || state === 'Z' || Number(started) < ownStart) return [];
      const marked = readProc(pid, 'environ').includes(mark);
      return { pid: Number(pid), parent: Number(parent), group: Number(group), started, marked };
    });
}

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statOf(pid: string): string[] {
  const stat = readProc(pid, 'stat');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    // It has just ended, or is another user's.
    return '';
  }
}

async function fromPs(mark: string): Promise<LiveProcess[]> {
  const { stdout } = await promisify(execFile)(
    '/bin/ps',
    ['-xEww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='],
    {
      env: { LC_ALL: 'C' },
      maxBuffer: Infinity,
    },
  );
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.{24})(.*)/gm)].map(
    ([, pid, parent, group, started = '', rest = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started,
      marked: rest.includes(mark),
    }),
  );
}
