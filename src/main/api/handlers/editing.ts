import { changedFiles, commitChanges } from '../../adapters/editing/changes';
import { createArtifacts } from '../../adapters/editing/create';
import { findingsIfSaved } from '../../adapters/editing/live-findings';
import { RECORDS } from '../../adapters/records/folder';
import { editWorkspace } from '../../adapters/workspace/coverage-file';
import { mergeEdits } from '../../core/editing/merge';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { specTypesOf } from '../../core/rules/requirement/spec-types';
import { changing } from './changing';
import type { Handlers } from './handler';
import { textOf } from './trace';

export const editingHandlers = {
  'edit.check': async ({ file, text }, { session }) => ({
    findings: await findingsIfSaved(session().workspace, await session().project(), { path: file, text }),
  }),

  async 'edit.save'({ file, base, text }, { session }) {
    if (`/${file}`.includes(`/${RECORDS}/`))
      throw new Failure('unsupported', 'A record is never rewritten.', 'Add a new one instead.', { file });
    // The last scan will do: the edit itself compares the file on disk with its base.
    const snapshot = await (await session().scan()).snapshot();
    await textOf(file, snapshot);
    await editWorkspace(snapshot.layout, [{ path: file, before: base, after: text }]).finally(() =>
      session().refresh(),
    );
    return null;
  },

  async 'edit.merge'({ file, base, text }, { session }) {
    const theirs = await textOf(file, await (await session().refresh()).snapshot());
    return { base: theirs, ...mergeEdits(base, text, theirs) };
  },

  'artifact.kinds': async (_, { session }) => [
    'TC',
    'SR',
    'BR',
    'AT',
    'TR',
    ...specTypesOf((await session().project()).conformance().subject),
  ],

  'artifact.create': ({ above, ...wanted }, { session }) =>
    changing(session(), async (project, workspace) => ({
      created: await createArtifacts(workspace, project, {
        ...wanted,
        above: above === undefined ? undefined : findNode(project.graph, above),
      }),
    })),

  'changes.get': async (_, { session }) => ({
    files: await changedFiles(session().workspace, await session().project()),
  }),

  'changes.commit': (commit, { session }) =>
    changing(session(), (project, workspace) => commitChanges(workspace, project, commit)),
} satisfies Partial<Handlers>;
