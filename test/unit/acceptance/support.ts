import { PNG } from 'pngjs';
import { textOf } from '../../support/documents';
import { openProject } from '../../support/project';
import { commitAll, scratchRepository } from '../../support/scratch';
import { SoundProject } from '../../support/sound-project';

export const INNER_ID = /\b(?:ADAPT|AR|BR|SR|SPEC|TC|TR)-[A-Z\d]/;
export const SCREENSHOT = PNG.sync.write(new PNG({ width: 40, height: 30 })).toString('base64');

/** The sound project, with a clause that has nothing to test. */
export const withDefinitions = () =>
  new SoundProject().section('TZ-2026-001', '§2. Terms', 'A ride is one hire.');

/** The sound project, with ATs that no machine can run. */
export const byHand = () =>
  ['AT-01', 'AT-02'].reduce(
    (project, id) => project.set(id, 'automation', { status: 'manual-pending', kind: 'dynamic' }),
    new SoundProject(),
  );

export async function acceptanceOf(files = new SoundProject().files()) {
  const project = await openProject(scratchRepository(files));
  const act = (name, input) => project.ask(name, { by: 'Consultant', ...input });
  const view = () => project.ask('acceptance.get');
  const render = async (format, options = {}) =>
    Buffer.from(
      (await project.ask('report.render', { kind: 'acceptance', format, ...options })).base64,
      'base64',
    );
  return {
    ...project,
    act,
    view,
    render,
    report: async (options = {}, format = 'html') => textOf(await render(format, options), format),
    outcomes: async () =>
      Object.fromEntries(
        (await view()).documents.flatMap(({ clauses }) =>
          clauses.map(({ number, outcome }) => [number, outcome]),
        ),
      ),
    release: async () => (await project.ask('gate.check', { gate: 'release' })).verdict,
    start: (name = 'First', build = '1.0') => act('round.start', { name, build }),
    witness: (id, result, more = {}) =>
      act('trial.record', { id, result, observed: `It was a ${result}.`, witness: 'Client', ...more }),
    commit: (changed = {}) => commitAll(project.write(changed)),
  };
}
