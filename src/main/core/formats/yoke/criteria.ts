import type { Check, TraceNode } from '../../model/node';
import { listed } from '../../phrases';
import { plainText } from '../../text/markdown';
import { vagueWordsIn } from '../../yoke/observable';
import type { SensorChoice } from '../../yoke/records';
import type { SourceFile } from '../format';
import { sameWords } from '../flow/plan';
import { idsNamedBy, sensorCheck, testCheck } from './binding';
import { openQuestionsIn, type Document, type Numbered, type Story } from './document';
import type { Found } from './problems';
import type { Sensor } from './sensors';

/** One task's document, and what it is resolved against. */
export interface Task {
  node: TraceNode;
  root: string;
  document: Document;
  sensorOf: (id: string) => Sensor | undefined;
  tests: readonly SourceFile[];
  choices: readonly SensorChoice[];
}

export function readCriteria(task: Task, found: Found): void {
  const { node, document } = task;
  if (document.stories.length === 0) found.report('yoke-story', node, `${node.id} has no user story.`);
  for (const story of document.stories) readStory(story, task, found);
  for (const requirement of document.requirements) readClaim('FR', requirement, node, [], task, found);
  checkPool(task, found);
  for (const { text, line } of openQuestionsIn(document))
    found.report('yoke-open-question', { ...node, line }, `This is still open: ${text}`);
}

function readStory({ id, text, line, sentence, done, criteria }: Story, task: Task, found: Found): void {
  const list = done.map((item) => `- ${item.text}`).join('\n');
  const body = `${sentence}\n\nDone when:\n\n${list}`;
  const story = found.within(task.node, 'group', 'story', { id, title: text, line, body });
  const report = (what: string, at = line) =>
    found.report('yoke-story', { ...story, line: at }, `${id} ${what}.`);
  if (done.length === 0) report('has no Definition of Done');
  if (criteria.length === 0) report('has no acceptance criterion');
  for (const criterion of criteria.filter((one) => done.some((item) => sameWords(item.text, one.text))))
    report(`repeats an item of Done as ${criterion.id}`, criterion.line);

  const tests = task.tests.filter((file) => {
    const ids = idsNamedBy(file);
    return ids.includes(id) && ids.every((one) => one.startsWith('US'));
  });
  const finished =
    tests.length > 0
      ? tests.map((file) => testCheck(story, file, task.root, found))
      : [found.checkOf(story, 'done', 'Definition of Done', { manual: list }, done[0]?.line)];
  for (const criterion of criteria) readClaim('criterion', criterion, story, finished, task, found);
}

function readClaim(
  kind: string,
  { id, text, line }: Numbered,
  group: TraceNode,
  awaited: Check[],
  task: Task,
  found: Found,
) {
  const { node, root, document, sensorOf, tests, choices } = task;
  const claim = found.within(
    node,
    'criterion',
    kind,
    { id, title: plainText(text), body: text, line },
    group,
  );
  const vague = vagueWordsIn(text);
  if (vague !== undefined) found.report('yoke-unobservable', claim, `${id} cannot be observed: "${vague}".`);

  const checks = tests
    .filter((file) => idsNamedBy(file).includes(id))
    .map((file) => testCheck(claim, file, root, found));
  const lost: string[] = [];
  for (const chosen of choices.findLast(({ key }) => key === claim.key)?.sensors ?? []) {
    const sensor = document.pool.some((one) => one.id === chosen) ? sensorOf(chosen) : undefined;
    if (sensor && !sensor.fault) checks.push(sensorCheck(claim, chosen, sensor, root, found));
    else lost.push(chosen);
  }
  if (lost.length > 0)
    claim.openBecause = `Of the sensors chosen for ${id}, the pool no longer gives ${listed(lost)}.`;
  for (const check of checks) for (const first of awaited) found.link(check, 'waits-for', first);
}

function checkPool({ node, document: { pool, poolLine }, sensorOf }: Task, found: Found): void {
  if (pool.length === 0) found.report('yoke-pool', { ...node, line: poolLine }, 'The sensor pool is empty.');
  for (const { id, text, line } of pool) {
    const sensor = sensorOf(id);
    const rank = /\b(?:mandatory|complementary|optional|required)\b/i.exec(text)?.[0];
    const fault = sensor
      ? (sensor.fault ?? (rank && `is classified as ${rank}`))
      : 'has no file in .yoke/sensors/';
    if (fault) found.report('yoke-pool', { ...node, line }, `The sensor ${id} ${fault}.`);
    else if (sensor?.remarks.length)
      found.report('yoke-sensor', { ...node, line }, `The sensor ${id} ${listed(sensor.remarks)}.`);
  }
}
