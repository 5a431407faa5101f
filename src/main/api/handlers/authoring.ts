import { applyGeneration, review } from '../../adapters/authoring/apply';
import { dropPending, readPending, writePending } from '../../adapters/authoring/pending';
import { readReturnedFiles } from '../../adapters/authoring/returned-files';
import { generatorOf, runGenerator } from '../../adapters/authoring/run-generator';
import { zipOf } from '../../adapters/authoring/zip-pack';
import { editWorkspace } from '../../adapters/workspace/coverage-file';
import { readProject, type Project } from '../../adapters/workspace/project';
import { benchesOf, binding } from '../../core/authoring/bind';
import { originOf, type Generation } from '../../core/authoring/generation';
import { lineDiff } from '../../core/authoring/line-diff';
import { refusePrimaryModel } from '../../core/authoring/origin-problems';
import { packOf } from '../../core/authoring/pack';
import { liveAts, remainingOf } from '../../core/authoring/standing';
import { Failure } from '../../core/failure';
import { clausePairsOf } from '../../core/rules/acceptance/clause-pairs';
import { SETTINGS_FILE } from '../../core/settings';
import { generatorLine } from '../../core/testing/settings';
import type { GenerationReview } from '../operations/authoring';
import type { Session } from '../session';
import { changing } from './changing';
import type { Handlers } from './handler';
import { uploadsOf } from './ingest';
import { showingOutput } from './showing-output';

export const authoringHandlers = {
  async 'authoring.get'(_, { session }) {
    const project = await session().project();
    const { subject } = project.conformance();
    const { generator } = subject.settings;
    const pairs = clausePairsOf(subject);
    const hasContract = pairs.length > 0;
    const pending = hasContract && !session().revision ? readPending(session().workspace.root) : undefined;
    return {
      tzVersion: hasContract ? packOf(subject).version : null,
      clauses: pairs.length,
      untested: pairs.flatMap(({ clause, positive, negative }) =>
        positive.length + negative.length > 0 ? [] : clause.id,
      ),
      tests: liveAts(subject).map(({ key }) => key),
      remaining: remainingOf(subject),
      generator: {
        command: generator && generatorLine(generator),
        vendor: generator?.vendor,
        model: generator?.model,
      },
      benches: benchesOf(subject).map(({ key, title }) => ({ key, title })),
      review: pending ? await reviewView(session(), project, pending) : null,
    };
  },

  async 'authoring.pack'(_, { session }) {
    const pack = packOf((await session().project()).conformance().subject);
    const { version, clauses, files } = pack;
    return {
      tzVersion: version,
      clauses: clauses.map(({ id }) => id),
      files,
      zip: zipOf(pack).toString('base64'),
    };
  },

  async 'authoring.generate'(_, context) {
    const session = context.session();
    const { records, past } = session.workspace;
    const project = await readProject(await context.consented(), records, past);
    const generated = await showingOutput(context, generatorOf(project).line, (watched) =>
      runGenerator(project, watched),
    );
    return show(session, generated);
  },

  async 'authoring.import'({ paths, batch, attestedBy, ...named }, { session }) {
    const { subject } = (await session().project()).conformance();
    const { generator } = subject.settings;
    // The settings' vendor is that of the settings' model, and of no other.
    const { vendor, model } = named.vendor || named.model ? named : (generator ?? named);
    if (!vendor || !model)
      throw new Failure(
        'invalid-input',
        'Each AT records the vendor and the model that wrote it.',
        `Give both, or set them under "generator" in ${SETTINGS_FILE}.`,
      );
    packOf(subject);
    refusePrimaryModel(subject, { vendor, model });
    const files = await readReturnedFiles([...paths, ...(batch ? uploadsOf(session()).sources(batch) : [])]);
    if (files.length === 0)
      throw new Failure(
        'not-found',
        'There is no Markdown file in that.',
        'Give the tests, or a folder or a zip of them.',
      );
    return show(session(), {
      at: new Date().toISOString(),
      source: 'import',
      vendor,
      model,
      attestedBy,
      files,
    });
  },

  'authoring.review': (_, { session }) => show(session(), waiting(session())),

  async 'authoring.apply'({ fingerprint }, { session }) {
    const pending = waiting(session());
    const applied = await changing(session(), (project, workspace) =>
      applyGeneration(workspace, project, pending, fingerprint ?? pending.shown),
    );
    return { ...applied, remaining: await remaining(session()) };
  },

  async 'authoring.discard'(_, { session }) {
    const { root } = session().workspace;
    const discarded = readPending(root) !== undefined;
    await dropPending(root);
    return { discarded };
  },

  async 'authoring.bind'({ bench, tests }, { session }) {
    const done = await changing(session(), async ({ layout, conformance }) => {
      const bound = binding(conformance().subject, bench, tests);
      await editWorkspace(layout, bound.edits);
      return { bench: bound.bench.id, bound: bound.edits.map(({ id }) => id) };
    });
    return { ...done, remaining: await remaining(session()) };
  },
} satisfies Partial<Handlers>;

const remaining = async (session: Session) => remainingOf((await session.project()).conformance().subject);

function waiting({ workspace }: Session): Generation {
  const pending = readPending(workspace.root);
  if (pending) return pending;
  throw new Failure(
    'not-found',
    'No generated tests are waiting.',
    'Run "tracebench at generate" or "tracebench at import" first.',
  );
}

async function show(session: Session, pending: Generation): Promise<GenerationReview> {
  const { root } = session.workspace;
  // Kept first, so that it outlives whatever goes wrong in the review.
  await writePending(root, pending);
  const view = await reviewView(session, await (await session.refresh()).project(), pending);
  await writePending(root, { ...pending, shown: view.fingerprint });
  return view;
}

async function reviewView(
  { workspace }: Session,
  project: Project,
  pending: Generation,
): Promise<GenerationReview> {
  const { tests, problems, changes, unchanged, uncovered, fingerprint } = await review(
    workspace,
    project,
    pending,
  );
  return {
    ...originOf(pending),
    folder: pending.folder,
    valid: problems.every(({ severity }) => severity !== 'error'),
    tests,
    problems,
    changes: changes.map((change) => ({ ...change, diff: lineDiff(change.before, change.after) })),
    unchanged: unchanged.map(({ id }) => id),
    uncovered,
    fingerprint,
  };
}
