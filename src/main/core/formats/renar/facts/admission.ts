import { groupBy } from '../../../collections';
import type { Graph } from '../../../model/graph';
import type { Link } from '../../../model/link';
import type { Fields, TraceNode } from '../../../model/node';
import { fieldName, flagAt, mapAt, textAt } from '../../../text/fields';
import { kindOfId, roleOf } from '../ids';
import { targetsIn } from '../parse/targets';
import { citedRevisions, currencyOf, type Revision } from './revision';

export interface Objection {
  ground: 'no-revision' | 'stale' | 'undecidable' | 'isolation' | 'model' | 'internal-reference';
  reason: string;
  /** The path of the field at fault, or the line itself. */
  at: string[] | number;
}

/** Why an AT may not be admitted to the trials (RENAR §9.19). The evidence and the rules both go by this. */
export function admissionTo(graph: Graph, primaryModel?: string): (test: TraceNode) => Objection[] {
  const primaryModels = primaryModelsOf(graph, primaryModel);
  const revisionOf = citedRevisions(graph);
  const linksFrom = groupBy(
    graph.links.filter(({ from }) => graph.node(from)?.role === 'acceptance-test'),
    ({ from }) => from,
  );
  return (test) =>
    [
      versionObjection(test.fields, revisionOf(test)),
      accessObjection(test.fields) ?? unnamedObjection(test.fields),
      modelObjection(test.fields, primaryModels),
      referenceObjection(graph, linksFrom.get(test.key) ?? []),
    ].filter((objection) => objection !== undefined);
}

function versionObjection(fields: Fields, revision: Revision): Objection | undefined {
  const at = ['tz-version'];
  const version = textAt(fields, 'tz-version');
  const current = `The current revision is ${revision.version}.`;
  if (!version) return { ground: 'no-revision', reason: `It has no tz-version. ${current}`, at };
  const currency = currencyOf(version, revision, textAt(fields, 'generator.generated-at'));
  if (currency.is === 'current') return undefined;
  const verdict = currency.is === 'stale' ? 'is stale' : 'cannot be checked';
  const reason = `Its tz-version ${version} ${verdict}: ${currency.because}. ${current}`;
  return { ground: currency.is, reason, at };
}

const DENIAL =
  /^(?:none|confirmed|подтвержден\p{L}*)$|no access|without access|(?:без|нет|не имел) доступа/iu;

/** The standard prints three names for this field and chapter 9 gives none, so it is known by what its name says. */
function hadAccess(generator: Fields, key: string): boolean | undefined {
  const name = fieldName(key);
  const assertsIsolation = /isolat|(?:^|-)no-.*(?:access|internal)|confirm/.test(name);
  if (!assertsIsolation && !/internal|access/.test(name)) return undefined;
  const flag = flagAt(generator, name);
  if (flag !== undefined) return flag !== assertsIsolation;
  return DENIAL.test(textAt(generator, name) ?? '') ? false : undefined;
}

export function accessObjection(fields: Fields): Objection | undefined {
  const dotted = Object.entries(fields).filter(([key]) => key.startsWith('generator.'));
  const generator = mapAt(fields, 'generator') ?? Object.fromEntries(dotted);
  const keys = Object.keys(generator);
  const admitted = keys.find((key) => hadAccess(generator, key));
  if (admitted) {
    const reason = 'Its generator had access to the internal artifacts.';
    return { ground: 'isolation', reason, at: ['generator', fieldName(admitted)] };
  }
  if (keys.some((key) => hadAccess(generator, key) === false)) return undefined;
  const reason = 'Its generator does not confirm that it had no access to the internal artifacts.';
  return { ground: 'isolation', reason, at: ['generator'] };
}

function unnamedObjection(fields: Fields): Objection | undefined {
  if (textAt(fields, 'generator.model')) return undefined;
  const reason = 'Its generator names no model, so it may be the primary one.';
  return { ground: 'model', reason, at: ['generator'] };
}

export function modelObjection(fields: Fields, primaryModels: Set<string>): Objection | undefined {
  const model = textAt(fields, 'generator.model');
  if (!model) return undefined;
  const names = [model, `${textAt(fields, 'generator.vendor') ?? ''}-${model}`];
  if (!names.some((name) => primaryModels.has(modelName(name)))) return undefined;
  const reason = `Its generator, ${model}, is the project's primary model.`;
  return { ground: 'model', reason, at: ['generator', 'model'] };
}

/** Its bench is the one internal artifact that an AT may name. */
function referenceObjection(graph: Graph, links: Link[]): Objection | undefined {
  const internal = links.filter((link) => {
    const role = link.kind === 'runs-on' ? undefined : roleNamedBy(graph, link);
    return role === 'acceptance-test'
      ? link.kind === 'verifies'
      : role && role !== 'contract' && role !== 'clause';
  });
  const [first] = internal;
  if (!first) return undefined;
  const verb = internal.every(({ kind }) => kind === 'verifies') ? 'verifies' : 'refers to';
  const reason = `It ${verb} ${internal.map(({ to }) => to).join(', ')}; an acceptance test may verify only the contract.`;
  return { ground: 'internal-reference', reason, at: first.line };
}

/** An id tells what it names even when that is absent. */
function roleNamedBy(graph: Graph, { to, resolved }: Link): TraceNode['role'] | undefined {
  if (resolved) return graph.node(to)?.role;
  const [kind] = targetsIn(to, false).flatMap(({ target }) => ('id' in target && kindOfId(target.id)) || []);
  return kind === undefined ? undefined : roleOf(kind);
}

export const modelName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/@.*/, '')
    .replace(/[\s/_.:]+/g, '-');

/** The models that the reviews call primary and that wrote the requirements; failing those, that wrote the TCs. */
export function primaryModelsOf(graph: Graph, configured?: string): Set<string> {
  const authors = (nodes: TraceNode[]) =>
    nodes.flatMap(({ fields }) => textAt(fields, 'ai-provenance.generated-by') ?? []);
  const reviewed = graph.live('record').flatMap(({ fields }) => textAt(fields, 'primary.model') ?? []);
  const written = authors(graph.live('interpretation', 'goal', 'requirement', 'specification', 'task'));
  const signed = [
    ...new Set(reviewed.length + written.length > 0 ? written : authors(graph.live('test'))),
    ...(configured ? [configured] : []),
  ].map(modelName);
  // Provenance reads `vendor-model@date`, and an AT may spell the vendor another way.
  return new Set([
    ...reviewed.map(modelName),
    ...signed,
    ...signed.map((name) => name.replace(/^[^-]+-(?=\p{L})/u, '')),
  ]);
}
