import { closeDefect, recordDefect } from '../../adapters/acceptance/defects';
import { markNothingToTest } from '../../adapters/acceptance/exemptions';
import { storedPicture, storePicture } from '../../adapters/acceptance/pictures';
import { readStanding } from '../../adapters/acceptance/read-standing';
import { currentRound, roundsOf, startRound } from '../../adapters/acceptance/rounds';
import { recordSheet, voidSheet } from '../../adapters/acceptance/sheets';
import type { Project } from '../../adapters/workspace/project';
import { revisionsInForce } from '../../core/acceptance/effective-tz';
import { outdatedTests } from '../../core/acceptance/programme';
import { contractRevisions } from '../../core/acceptance/revisions';
import { compareRounds, findRound } from '../../core/acceptance/rounds';
import { dataUrlOf } from '../../core/documents/data-url';
import { Failure } from '../../core/failure';
import { changing } from './changing';
import type { Handlers } from './handler';

export const acceptanceHandlers = {
  async 'acceptance.get'(_, { session }) {
    const project = await session().project();
    const {
      standing,
      defects,
      release: { verdict, summary },
    } = await readStanding(session().workspace, project);
    return { ...standing, defects, verdict, summary, history: contractRevisions(project.graph) };
  },

  async 'clause.nothing-to-test'({ id, ...word }, { session }) {
    const { clauses, file } = await changing(session(), (project, workspace) =>
      markNothingToTest(workspace, project, { ids: [id], ...word }),
    );
    return { clause: clauses.join(), file };
  },

  async 'rounds.get'(_, { session }) {
    const project = await session().project();
    const { graph } = project;
    const programme = {
      revisions: revisionsInForce(graph).map(({ version }) => version),
      tests: graph.live('acceptance-test').length,
      outdated: outdatedTests(graph).map(({ id }) => id),
    };
    return { rounds: roundsOf(project), programme, closed: whyClosed(project) };
  },

  'round.start': (given, { session }) =>
    changing(session(), (project, workspace) => startRound(workspace, project, given)),

  async 'rounds.compare'(names, { session }) {
    const rounds = roundsOf(await session().project());
    const [before, after] = [findRound(rounds, names.before), findRound(rounds, names.after)];
    return { before: before.name, after: after.name, clauses: compareRounds(before, after) };
  },

  'picture.add': ({ name, base64 }, { session }) =>
    storePicture(session().workspace.records, Buffer.from(base64, 'base64'), name),

  'picture.get'({ name }, { session }) {
    const picture = storedPicture(session().workspace.records, name);
    return picture ? dataUrlOf(picture) : null;
  },

  'trial.record': (given, { session }) =>
    changing(session(), (project, workspace) => recordSheet(workspace, project, given)),
  'trial.void': (given, { session }) =>
    changing(session(), (project, workspace) => voidSheet(workspace, project, given)),
  'defect.record': (given, { session }) =>
    changing(session(), (project, workspace) => recordDefect(workspace, project, given)),
  'defect.close': (given, { session }) =>
    changing(session(), (project, workspace) => closeDefect(workspace, project, given)),
} satisfies Partial<Handlers>;

function whyClosed(project: Project): string | undefined {
  try {
    currentRound(project);
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}
