import { TraceIndex } from '../../adapters/index/trace-index';
import type { Project } from '../../adapters/workspace/project';
import type { Snapshot } from '../../adapters/workspace/snapshot';
import { amendmentsOf } from '../../core/contract-clauses';
import { explain } from '../../core/evidence/explain';
import { isRed } from '../../core/evidence/types';
import { becauseOf } from '../../core/explore/because';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { isCheck, type TraceNode } from '../../core/model/node';
import type { NodeDetail } from '../views';
import type { Handlers } from './handler';

const MOST_CAUSES = 2;

export const traceHandlers = {
  async 'graph.get'({ revision }, { session }) {
    if (revision === undefined)
      return session().query((index, { findings }) => ({ ...index.graph(), findings }));
    const scan = await session().scanAt(await session().findRevision(revision));
    const { assessment, findings } = await scan.project();
    return { ...new TraceIndex(assessment).graph(), findings };
  },

  'graph.trace': ({ id }, { session }) =>
    session().query((index, { graph }) => {
      const { key } = findNode(graph, id);
      return { key, ...index.trace(key) };
    }),

  'nodes.list': (filter, { session }) => session().query((index) => index.list(filter)),

  async 'node.get'({ key }, { session }) {
    const { project, detail } = await session().query((index, project) => ({
      project,
      detail: detailOf(findNode(project.graph, key), index, project),
    }));
    return { ...detail, source: await textOf(detail.node.file, project) };
  },

  'file.read': async ({ file }, { session }) => ({
    text: await textOf(file, await (await session().scan()).snapshot()),
  }),
} satisfies Partial<Handlers>;

function detailOf(node: TraceNode, index: TraceIndex, project: Project): Omit<NodeDetail, 'source'> {
  const { graph, assessment } = project;
  const links = index.linksOf(node.key).map(({ from, to, kind, trace, resolved }) => {
    const outgoing = from === node.key;
    return {
      kind,
      trace,
      resolved,
      direction: outgoing ? 'out' : 'in',
      reference: outgoing ? to : from,
    } as const;
  });
  const neighbours = new Map(
    index.views(links.map(({ reference: key }) => ({ key }))).map((view) => [view.key, view]),
  );
  const { explanation, causes } = explain(node, assessment);
  const amendments = node.role === 'clause' ? amendmentsOf(graph, node) : [];
  return {
    node: index.view(node),
    status: node.status,
    body: node.body,
    fields: node.fields,
    links: links.map(({ resolved, ...link }) => ({
      ...link,
      node: resolved ? neighbours.get(link.reference) : undefined,
    })),
    why: { explanation, causes: index.views(causes) },
    because: (isRed(assessment.stateOf(node))
      ? isCheck(node)
        ? [node]
        : causes.slice(0, MOST_CAUSES)
      : []
    ).map((cause) => ({
      node: index.view(cause),
      ...becauseOf(node, cause, assessment),
    })),
    amendments: amendments.map((amendment) => ({ node: index.view(amendment), body: amendment.body })),
    findings: project
      .conformance()
      .findings()
      .filter(({ artifact, file }) => artifact === node.id && file === node.file),
    check: isCheck(node)
      ? {
          type: node.check.type,
          location: node.check.location,
          command: node.check.command?.text,
          manual: node.check.manual,
          criteria: node.check.criteria,
          evidence: assessment.evidenceOf(node),
          code: project.testCodeOf(node),
        }
      : undefined,
  };
}

/** Only what the workspace lists can be read, so no path, link or ignored secret is ever reached by name. */
export async function textOf(file: string, { source }: Snapshot): Promise<string> {
  const { files, findings } = await source.load([file]);
  if (files[0]) return files[0].text;
  const [finding] = findings;
  const message = finding?.message ?? `${file} is not a file of this workspace.`;
  throw new Failure('outside-workspace', message, finding?.fix ?? 'Open a file that the project holds.');
}
