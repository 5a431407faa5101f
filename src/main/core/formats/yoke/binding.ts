/** Gives yoke's claims their checks: sensors, and the tests of the task's folder. */
import { unique } from '../../collections';
import { checksNothing } from '../../criteria/hollow';
import type { Check, TraceNode } from '../../model/node';
import { shellWord } from '../../runs/shell-word';
import { folderOf } from '../criteria';
import type { SourceFile } from '../format';
import type { Found } from './problems';
import type { Sensor } from './sensors';
import { speltInTest } from './spelling';

export function sensorCheck(claim: TraceNode, id: string, sensor: Sensor, root: string, found: Found): Check {
  const { command: text, file, rubric } = sensor;
  return text === undefined
    ? found.checkOf(claim, id, `A judgement by the sensor ${id}`, {
        manual: rubric || `Judge it as ${file} says.`,
      })
    : found.checkOf(claim, id, text, { type: 'sensor', command: { text, folder: folderOf(root), file } });
}

const ID = /(?<![a-z\d])(?:AC[-_]\d+[-_]\d+|FR[-_]\d+|US[-_]\d+)(?!\d)/gi;

/** By its name and its `criterion:` lines. A script may mention others in passing, and a suite's file names them in its tests. */
export function idsNamedBy(file: SourceFile): string[] {
  const [path, { text }] = [file.path, speltInTest(file)];
  const cited = path.endsWith('.sh') ? (text.match(/^\W*criteri(?:on|a):.*$/gim) ?? []) : [text];
  const ids = [path.replace(/^.*\//, ''), ...cited].flatMap((where) => where.match(ID) ?? []);
  return unique(ids.map((id) => id.toUpperCase().replaceAll('_', '-')));
}

export function testCheck(
  claim: TraceNode,
  { path, text: script }: SourceFile,
  root: string,
  found: Found,
): Check {
  const text = `bash ${shellWord(path.slice(root.length))}`;
  const command = path.endsWith('.sh') ? { text, folder: folderOf(root), file: path } : undefined;
  const hollow = command && checksNothing(script) ? 'Its script checks nothing.' : undefined;
  return found.checkOf(
    claim,
    path.replace(/^.*\/tests\/acceptance\/[^/]+\/|^tests\/acceptance\/[^/]+\//, ''),
    path,
    { type: 'test', location: path, command, hollow },
  );
}
