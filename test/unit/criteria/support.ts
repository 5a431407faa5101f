import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFormats } from '../../../src/main/core/read-formats';
import { openProject } from '../../support/project';
import { sourceFiles } from '../../support/renar';
import { commitAll, scratchRepository } from '../../support/scratch';

export function graphOf(files) {
  const sources = sourceFiles(files);
  return readFormats(sources, sources).graph;
}

/** Each criterion's id, with the kinds of its checks. */
export const outlineOf = (graph) =>
  graph.nodes
    .filter(({ role }) => role === 'criterion')
    .map((node) => [node.id, ...graph.sources(node, 'verifies').map(({ kind }) => kind)].join(' '));

/** The real engine on a real repository. */
export async function opened(files) {
  const project = await openProject(scratchRepository(files));
  const gate = (name: string, id?: string) => project.ask('gate.check', { gate: name, id });
  return {
    ...project,
    gate,
    verdict: async (name: string, id?: string) => (await gate(name, id)).verdict,
    blockers: async (name: string, id?: string) =>
      (await gate(name, id)).blockers.map(({ message }) => message).join('\n'),
    row: async (id: string) => (await project.ask('criteria.get')).criteria.find((row) => row.id === id),
    rules: async (ci = false) =>
      (await project.ask('findings.get', { ci })).findings.map(({ rule, severity }) => `${severity} ${rule}`),
    read: (file: string) => readFileSync(join(project.folder, file), 'utf8'),
    commit(changes = {}) {
      project.write(changes);
      return commitAll(project.folder);
    },
  };
}
