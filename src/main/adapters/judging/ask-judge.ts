import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../../core/failure';
import { judgeRequest } from '../../core/judging/judge';
import type { Check } from '../../core/model/node';
import type { Shell } from '../runner/process';
import type { Layout } from '../workspace/layout';
import { readJsonText } from './plain-file';

export interface JudgeInput {
  name: string;
  content: Buffer | string;
}

interface JudgeBench {
  shell: Shell;
  signal?: AbortSignal;
}

/** The one thing that a judge assesses. */
export interface Exhibit extends JudgeInput {
  name: 'screenshot.png' | 'metrics.json';
}

/** Has the user's judge command assess an exhibit, and returns its answer unvetted. Undefined if there is no command. */
export async function askJudge(
  check: Check,
  exhibit: Exhibit,
  { root, settings: { judge } }: Layout,
  bench: JudgeBench,
): Promise<string | undefined> {
  if (!judge?.command) return undefined;
  const request = { name: 'request.json', content: JSON.stringify(judgeRequest(check), null, 2) };
  return callJudge(check.id, [request, exhibit], root, { ...judge, command: judge.command }, bench);
}

/** Runs the judge command on exactly these files. */
export async function callJudge(
  about: string,
  files: readonly JudgeInput[],
  root: string,
  judge: { command: string; folder: string; timeoutMs: number },
  { shell, signal }: JudgeBench,
): Promise<string> {
  // Away from the project, so that nothing lies beside the inputs.
  const room = await mkdtemp(join(tmpdir(), 'tracebench-judge-'));
  try {
    const [inputs, report] = [join(room, 'input'), join(room, 'report.json')];
    await mkdir(inputs);
    for (const { name, content } of files) await writeFile(join(inputs, name), content);

    shell.say(`# judge of ${about}\n$ ${judge.command}`);
    const { exitCode, timedOut } = await shell.run({
      command: judge.command,
      cwd: join(root, judge.folder),
      timeoutMs: judge.timeoutMs,
      variables: { TRACEBENCH_JUDGE_INPUT: inputs, TRACEBENCH_JUDGE_REPORT: report },
      signal,
    });
    if (exitCode !== 0) {
      const how = timedOut ? 'timed out' : exitCode === null ? 'was stopped' : `exited with ${exitCode}`;
      throw new Failure(
        'invalid-file',
        `The judge command ${how}.`,
        'See the log. It must exit 0 on any verdict.',
      );
    }
    const answer = readJsonText(report);
    if (answer !== undefined) return answer;
    throw new Failure(
      'not-found',
      'The judge command wrote no report.',
      'Have it write the file named by TRACEBENCH_JUDGE_REPORT.',
    );
  } finally {
    await rm(room, { recursive: true, force: true, maxRetries: 3 });
  }
}
