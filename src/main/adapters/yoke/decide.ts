/** What a person decides about a yoke document: its ratification, and the sensors of its criteria. */
import { closure, unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import { CRITERIA_DOCUMENT, LEGACY_CONTRACT } from '../../core/formats/yoke';
import { documentIn, withHeaders } from '../../core/formats/yoke/document';
import type { Precondition } from '../../core/gates/types';
import { findNode } from '../../core/model/find-node';
import type { TraceNode } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { oneLine } from '../../core/text/blocks';
import { readiness } from '../../core/yoke/gates';
import { contentHash } from '../../core/yoke/ratification';
import type { Ratification } from '../../core/yoke/records';
import { ratifications, sensorChoices } from '../records/dated';
import { editWorkspace } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

/** The document that holds what an id names. Without an id, the project must have just one. */
export function documentNamed({ graph }: Project, id?: string): TraceNode {
  const around =
    id === undefined ? graph.nodes : closure([findNode(graph, id)], (node) => graph.targets(node, 'part-of'));
  const [only, ...others] = around.filter(({ kind }) => kind === CRITERIA_DOCUMENT);
  if (only && others.length > 0)
    throw new Failure(
      'ambiguous',
      `There are the documents ${listed(
        [only, ...others].map(({ key }) => key),
        8,
      )}.`,
      'Give one of those.',
    );
  if (only) return only;
  if (around.some(({ kind }) => kind === LEGACY_CONTRACT))
    throw new Failure(
      'unsupported',
      'A legacy contract is read-only.',
      'Write a criteria document with "tracebench draft".',
    );
  throw new Failure(
    'not-found',
    `${id ?? 'This project'} has no criteria document of yoke's.`,
    'Write one with "tracebench draft".',
  );
}

export function readinessOf(project: Project, document: TraceNode): Precondition[] {
  const conformance = project.conformance();
  return readiness({ conformance, subject: conformance.subject, history: new Map(), honoursWaivers: false }, [
    document,
  ]);
}

export async function decide(
  { records }: Workspace,
  project: Project,
  document: TraceNode,
  given: Omit<Ratification, 'key' | 'at'>,
) {
  const { key, id, file, body } = document;
  if (given.sha256 !== contentHash(project.conformance().subject, document))
    throw new Failure('conflict', `${id} has changed since it was shown.`, 'Read it again.', { file });
  const approves = given.decision.startsWith('approve');
  const [blocker] = readinessOf(project, document).flatMap(({ blockers }) => blockers);
  if (approves && blocker)
    throw new Failure(
      'invalid-file',
      `${id} cannot be ratified yet. ${blocker.message}`,
      blocker.next,
      blocker,
    );
  if (given.decision === 'revise' && !given.feedback)
    throw new Failure('invalid-input', 'A revision needs feedback.', 'Say what is to change.');

  const at = new Date().toISOString();
  const after = withHeaders(body, {
    Status: approves ? 'ratified' : given.decision === 'reject' ? 'rejected' : 'draft',
    'Ratified by': approves ? oneLine(given.by) : '',
    'Ratified at': approves ? at.replace(/\.\d+Z$/, 'Z') : '',
  });
  await editWorkspace(project.layout, [{ path: file, before: body, after }]);
  return ratifications.store(records, { key, ...given, at });
}

export async function chooseSensors(
  { records }: Workspace,
  project: Project,
  id: string,
  sensors: string[],
  by: string,
) {
  const { file, body } = documentNamed(project, id);
  const { key, role } = findNode(project.graph, id);
  if (role !== 'criterion')
    throw new Failure(
      'invalid-input',
      `${id} is not a criterion.`,
      'Sensors are chosen for one criterion at a time.',
    );
  const pool = documentIn({ path: file, text: body }).pool.map((sensor) => sensor.id);
  const strangers = sensors.filter((sensor) => !pool.includes(sensor));
  if (strangers.length > 0)
    throw new Failure(
      'invalid-input',
      `The pool does not have ${listed(strangers)}.`,
      `It has ${listed(pool, 12) || 'nothing'}.`,
      { file },
    );
  return {
    key,
    sensors: unique(sensors),
    file: await sensorChoices.store(records, {
      key,
      sensors: unique(sensors),
      by,
      at: new Date().toISOString(),
    }),
  };
}
