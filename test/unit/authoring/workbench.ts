import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '../../support/project';
import type { Files } from '../../support/renar';
import { scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';
import { hire } from './support';

/** A project in the real engine, with short ways to hand it tests. */
export async function authoring(files: Files = hire()) {
  const project = await openProject(scratchRepository(files));
  const by = { vendor: 'south', model: 'heron-3', attestedBy: 'Architect' };
  return {
    ...project,
    version: (await project.call('authoring.pack')).tzVersion,
    read: (file: string) => readFileSync(join(project.folder, file), 'utf8'),
    take: (given: Record<string, string | Uint8Array>, more = {}) =>
      project.ask('authoring.import', {
        paths: [writeFiles(join(scratchFolder(), 'back'), given)],
        ...by,
        ...more,
      }),
  };
}

export const fates = ({ changes }) => changes.map(({ id, fate }) => `${id} ${fate}`);

export const problems = (review) =>
  review.problems.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`);
