import { openDefects } from '../../core/acceptance/defects';
import { standingOf } from '../../core/acceptance/standing';
import { checkGate } from '../../core/gates';
import { readTrial } from '../promotion/trial';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

export async function readStanding(workspace: Workspace, project: Project) {
  const trial = await readTrial(workspace, project);
  const release = checkGate(trial, 'release');
  const standing = standingOf(trial.subject, release);
  return { trial, release, standing, defects: openDefects(standing, project.acceptance) };
}
