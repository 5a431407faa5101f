import { giveConsent, hasConsent } from '../../adapters/home/consent';
import { storeApproval } from '../../adapters/records/approvals';
import { readDraft } from '../../adapters/setup/read-draft';
import { editWorkspace } from '../../adapters/workspace/coverage-file';
import { TESTING_FILE, userName } from '../../adapters/workspace/layout';
import type { Snapshot } from '../../adapters/workspace/snapshot';
import { usable } from '../../adapters/workspace/testing';
import { Failure } from '../../core/failure';
import type { Draft } from '../../core/testing/detect/draft';
import { commandsOf } from '../../core/testing/suites';
import type { Session } from '../session';
import type { DraftView, TestingView } from '../views';
import type { Handlers } from './handler';

const look = async (session: Session) => (await session.refresh()).snapshot();

export const setupHandlers = {
  'testing.get': async (_, { session }) => testingView(await look(session())),

  async 'testing.approve'({ sha256 }, { session }) {
    const snapshot = await look(session());
    const { testing, layout } = snapshot;
    const { file, consent } = usable(testing);
    if (consent.testingSha256 !== sha256)
      throw new Failure('conflict', `${file} has changed since it was shown.`, 'Read its commands again.', {
        file,
      });
    if (!hasConsent(consent)) {
      const by = (await userName(layout)) ?? 'unknown';
      await storeApproval(session().workspace.records, { subject: 'testing', file, sha256, by });
      await giveConsent(consent);
    }
    return testingView(snapshot);
  },

  async 'testing.draft'(_, { session }) {
    const snapshot = await look(session());
    return draftView(snapshot, draftFor(snapshot));
  },

  async 'testing.init'(_, { session }) {
    const snapshot = await look(session());
    const draft = draftFor(snapshot);
    await editWorkspace(snapshot.layout, draft.edits);
    await session().refresh();
    return { ...draftView(snapshot, draft), written: draft.edits.length > 0 };
  },
} satisfies Partial<Handlers>;

/** A project that names its commands already, however wrongly, gets no draft. */
function draftFor(snapshot: Snapshot): Draft {
  const { testing } = snapshot;
  if (testing.suites?.length) return { suites: [], edits: [] };
  if (!testing.suites && testing.file !== undefined) {
    const { code, message, next } = testing.problem.data;
    throw new Failure(
      code,
      message,
      `${next} No draft is written over ${testing.file}.`,
      testing.problem.data,
    );
  }
  const draft = readDraft(snapshot);
  if (draft.edits.length > 0) return draft;
  throw new Failure(
    'not-found',
    'No tests were found for Vitest, Jest, node:test, Playwright, pytest, Go, Maven, Gradle, Cargo or .NET.',
    `Write ${TESTING_FILE} yourself, in four lines: \`---\`, \`suite: <your test command>\`, \`reports: <the JUnit file that it writes>\` and \`---\`.`,
  );
}

const draftView = ({ testing }: Snapshot, { suites, edits }: Draft): DraftView => ({
  existing: testing.suites?.length ? testing.files : [],
  written: false,
  suites: suites.map(({ runner, folder, file, plan }) => ({ runner, folder, file, suite: plan.suite })),
  files: edits.map(({ path, before, after }) => ({
    path,
    isNew: before === undefined,
    text: addedLines(before ?? '', after),
  })),
  needs: suites.flatMap(({ folder, needs = [] }) => needs.map((need) => ({ ...need, folder }))),
});

/** From the first line that differs: a draft only ever adds to a file. */
function addedLines(before: string, after: string): string {
  const old = before.split('\n');
  const lines = after.split('\n');
  return lines
    .slice(lines.findIndex((line, at) => line !== old[at]))
    .join('\n')
    .trim();
}

function testingView({ testing, layout }: Snapshot): TestingView {
  if (!testing.suites)
    return {
      file: testing.file,
      files: [],
      problem: testing.problem.data,
      commands: [],
      suites: [],
      tools: [],
      approved: false,
    };
  const { file, files, suites, commands, consent } = testing;
  const { mutation, judge, generator } = layout.settings;
  return {
    file,
    files,
    sha256: consent.testingSha256,
    folder: consent.workspace,
    commands,
    suites: suites.map((suite) => ({
      name: suite.name,
      folder: suite.folder,
      file: suite.file,
      commands: commandsOf(suite).map(([name, command]) => ({ name, command })),
      subsets: Object.keys(suite.subsets),
      environments: Object.keys(suite.environments),
      reports: suite.reports,
      timeoutMs: suite.timeoutMs,
      evals: suite.evals !== undefined,
    })),
    // Whatever follows the suites' commands, so that none that consent covers can go unshown.
    tools: commands.slice(suites.flatMap(commandsOf).length).map((tool) => {
      const setting = new Map(Object.entries({ mutation, judge, generator })).get(tool.name);
      const reports = setting && 'reports' in setting ? setting.reports : [];
      return { ...tool, reports, timeoutMs: setting?.timeoutMs };
    }),
    approved: hasConsent(consent),
  };
}
