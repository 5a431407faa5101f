import { join } from 'node:path';
import script from '../../../../resources/ci/tracebench-ci.sh?raw';
import { relativePath } from '../../adapters/files/paths';
import { commitsOf, commitsSince, projectAt } from '../../adapters/ingest/at-commits';
import type { Batch } from '../../adapters/ingest/batch';
import { withGivenFiles } from '../../adapters/ingest/given-files';
import { ingest, readBatch } from '../../adapters/ingest/ingest';
import { Uploads } from '../../adapters/ingest/uploads';
import { readTrial } from '../../adapters/promotion/trial';
import type { Project } from '../../adapters/workspace/project';
import { suitesIn } from '../../adapters/workspace/testing';
import { differing, unique } from '../../core/collections';
import { judgeDelivery } from '../../core/delivery';
import { doubtAbout, type Run, type RunRecord } from '../../core/evidence/run';
import { scriptLine } from '../../core/ingest/command';
import { isCheck } from '../../core/model/node';
import type { ValidInput } from '../contract';
import type { Session } from '../session';
import type { IngestReport } from '../views';
import type { Handlers } from './handler';
import { runDetail, runView } from './run-views';
import { reportRun } from './runs';

type StoredRun = Parameters<typeof reportRun>[1];

const uploads = new WeakMap<Session, Uploads>();

export function uploadsOf(session: Session): Uploads {
  const own = uploads.get(session) ?? new Uploads();
  uploads.set(session, own);
  return own;
}

export const ingestHandlers = {
  'ingest.upload'({ batch, index, name, piece }, { session }) {
    uploadsOf(session()).add(batch, index, name, Buffer.from(piece, 'base64'));
    return null;
  },

  'ingest.discard'({ batch }, { session }) {
    uploadsOf(session()).discard(batch);
    return null;
  },

  'ingest.preview': (given, { session }) => ingested(session(), { ...given, commit: false }, true),

  'ingest.record': (given, { session }) => ingested(session(), given, false),

  async 'ingest.choices'(_, { session }) {
    const { suites = [] } = (await session().project()).testing;
    return {
      suites: suites.map(({ name }) => name),
      environments: unique(suites.flatMap(({ environments }) => Object.keys(environments))),
    };
  },

  async 'ingest.verdict'(_, { session }) {
    const { workspace } = session();
    const today = await session().project();
    const run = today.runs.findLast(({ ingested, voided }) => ingested && !voided);
    const commit = run && commitOf(run);
    if (!run || !commit || isOn(today, run)) return null;
    const commits = commitsOf(run, today);
    const behind = await commitsSince(workspace, today, commits);
    if (!behind) return null;

    const { conformance, history } = await readTrial(workspace, await projectAt(workspace, today, commits));
    const { verdict, obstacles } = judgeDelivery(conformance, history);
    return {
      commit,
      behind,
      verdict,
      obstacles: obstacles.map(({ id, weight, title }) => ({ id, weight, title })),
      run: runView(run),
    };
  },

  async 'ingest.script'({ path }, { session }) {
    const { testing, layout } = await session().project();
    const suites = suitesIn(testing);
    const steps = suites.map((suite) => ({
      suite: suite.name,
      folder: suite.folder,
      line: scriptLine(relativePath(join(layout.root, suite.folder), path), suite, suites.length > 1),
    }));
    return { text: script, steps };
  },
} satisfies Partial<Handlers>;

async function ingested(
  session: Session,
  { paths, batch: sent, commit, ...stated }: ValidInput<'ingest.record'>,
  dry: boolean,
): Promise<IngestReport> {
  const { workspace } = session;
  const sources = [...paths, ...(sent === undefined ? [] : uploadsOf(session).sources(sent))];
  const today = await (await session.refresh()).project();
  return withGivenFiles(sources, async (files) => {
    const batch = await readBatch(workspace, today, files, stated);
    const { known, ...run } = await ingest(workspace, today.runs, batch, dry);
    const { record } = run;
    return {
      ...(dry && !known ? unstored(session, today, run) : await reportRun(session, run, { commit })),
      // The log is only a list of what was read.
      logTail: undefined,
      ingest: {
        known,
        commit: commitOf(record),
        commitFrom: batch.commitFrom,
        current: isOn(today, record),
        differences: differing(today.code(), batch.snapshot.code()),
        unconfirmed: doubtAbout(record) !== undefined || record.changedDuringRun.length > 0,
        url: batch.url,
        shards: shardsOf(batch),
        read: batch.read.map(({ name }) => name),
        leftOut: batch.leftOut.map(({ name }) => name),
      },
    };
  });
}

function unstored({ workspace }: Session, today: Project, { record, messages, findings }: StoredRun) {
  const run: Run = { ...record, basis: 'imported', messages };
  return { ...runDetail(run, { ...today, runs: [...today.runs, run] }, workspace.records), findings };
}

const commitOf = ({ repositories }: RunRecord) => repositories.find(({ commit }) => commit)?.commit ?? null;

const isOn = (today: Project, { codeFingerprint, results }: RunRecord) =>
  codeFingerprint === today.codeFingerprint() &&
  results.every(({ key, fingerprint }) => {
    const node = today.graph.node(key);
    return node && isCheck(node) && today.ownFingerprint(node) === fingerprint;
  });

const shardsOf = ({ latest, earlier }: Batch) =>
  [...latest, ...earlier].map(({ part, cases }, at) => ({
    name: part.name,
    exitCode: part.exitCode,
    tests: cases.length,
    failed: part.reports.failedCases,
    earlier: at >= latest.length,
  }));
