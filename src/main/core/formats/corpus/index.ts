import { unique } from '../../collections';
import type { TraceNode } from '../../model/node';
import { itemsOf, oneLine, rowsOf, under } from '../../text/blocks';
import { textAt, textsAt, wordAt } from '../../text/fields';
import { joinLines, plainText } from '../../text/markdown';
import { Gathering, isForeign } from '../criteria';
import type { Format, SourceFile } from '../format';
import { isFileNamed, resolve, type Surroundings } from './checks';
import { documentIn, preservesBehaviour, type Document } from './documents';
import { CORPUS_PROBLEMS, type Found } from './problems';
import { rowsWithoutId, spelt } from './syntax';

const documentsIn = (files: readonly SourceFile[]) => files.flatMap((file) => documentIn(file) ?? []);

/** corpus, also called Swarm and Suspec. See docs/corpus.md. */
export const corpus: Format = {
  accepts: (path) => path.endsWith('.md') && !isForeign(path) && !/(?:^|\/)templates?(?:\/|\.md$)/.test(path),
  generates: () => false,

  leadsTo(files) {
    const bindings = documentsIn(files).flatMap(({ criteria }) => criteria.flatMap((one) => one.bindings));
    const named = bindings.flatMap((binding) => (binding.kind === 'manual' ? [] : (binding.file ?? [])));
    return named.length > 0 ? (path) => named.some((file) => isFileNamed(path, file)) : undefined;
  },

  read(files, further = []) {
    const found = new Gathering('corpus', CORPUS_PROBLEMS, spelt);
    const all = documentsIn(files);
    if (!all.some(({ type }) => type === 'spec')) return found.reading();
    const documents = all.filter(({ file, id, damage }) => {
      if (!found.own(file)) return false;
      if (damage) found.unreadable({ file: file.path, line: damage.line, id }, damage.message);
      return !damage;
    });
    const others = documents.filter(({ type }) => type !== 'spec');
    const records = new Map(others.map((one) => [one, nodeOf(one, found)]));
    const specs = documents
      .filter(({ type }) => type === 'spec')
      .map((spec) => ({ spec, around: surroundingsOf(spec.file.path, files, further) }));
    for (const agents of unique(specs.flatMap(({ around }) => around.agents ?? []))) found.isMerged(agents);
    for (const { spec, around } of specs) readSpec(spec, around, records, found);
    return found.reading();
  },
};

function nodeOf({ type, id, title, file, fields, lines }: Document, found: Found): TraceNode {
  return found.node(type === 'spec' ? 'group' : 'record', `corpus-${type}`, {
    key: id,
    id,
    title,
    file: file.path,
    line: 1,
    status: wordAt(fields, 'status'),
    fields,
    body: joinLines(lines),
    // What a task or a review reports is bookkeeping.
    wording: type === 'spec' ? oneLine(joinLines(lines)) : id,
  });
}

/** The nearest AGENTS.md above a spec marks its project. */
function surroundingsOf(
  spec: string,
  files: readonly SourceFile[],
  tests: readonly SourceFile[],
): Surroundings {
  const rootOf = ({ path }: SourceFile) => path.replace(/[^/]+$/, '');
  const [agents] = files
    .filter((file) => /(?:^|\/)AGENTS\.md$/.test(file.path) && spec.startsWith(rootOf(file)))
    .sort((a, b) => b.path.length - a.path.length);
  const root = agents ? rootOf(agents) : '';
  return { spec, root, agents, testing: files.find(({ path }) => path === `${root}TESTING.md`), tests };
}

function readSpec(document: Document, around: Surroundings, records: Map<Document, TraceNode>, found: Found) {
  const spec = nodeOf(document, found);
  const others = [...records.keys()];
  const tasks = others.filter(({ fields }) => textsAt(fields, 'source').includes(spec.id));
  const reviews = others.filter(({ fields }) => tasks.some(({ id }) => id === textAt(fields, 'task')));
  const reviewed = reviews.flatMap(({ lines }) => rowsOf(lines));

  for (const { id, title, body, line, bindings, then, claimed } of document.criteria) {
    if (!/\d$/.test(id)) {
      found.report('corpus-id', { ...spec, line }, `${id} is not a criterion, because of its last letter.`);
      continue;
    }
    const said = claimed ?? reviewed.findLast(({ cells }) => cells[0] === id)?.cells[1] ?? '';
    const status = /^\W*(?:pass|✅|✓)/i.test(plainText(said)) ? 'pass' : undefined;
    const criterion = found.within(spec, 'criterion', 'criterion', { id, title, body, line, status });
    const takers = tasks.filter(({ fields }) =>
      textsAt(fields, 'scope').some((one) => one.replace(/^.*#/, '') === id),
    );
    for (const task of takers.flatMap((one) => records.get(one) ?? [])) found.link(task, 'claims', criterion);

    const strengths = then?.replace(/`[^`]*`/g, '').match(/\b(?:MUST|SHOULD|MAY)\b/gi)?.length ?? 0;
    if (then !== undefined && strengths !== 1)
      found.report('corpus-strength', criterion, `The "Then" of ${id} has ${strengths} words of strength.`);
    bind(
      criterion,
      bindings.map((one) => resolve(one, around)),
      [document, ...takers].some(preservesBehaviour),
      found,
    );
  }
  for (const line of rowsWithoutId(document.lines))
    found.report('corpus-no-id', { ...spec, line }, 'This criterion has no id, so nothing can prove it.');
  if (spec.status === 'ready')
    for (const line of unsettledLines(document))
      found.report(
        'corpus-not-ready',
        { ...spec, line },
        `${spec.id} says it is ready, but this is not settled.`,
      );
}

function bind(
  criterion: TraceNode,
  bindings: ReturnType<typeof resolve>[],
  preserving: boolean,
  found: Found,
) {
  const { id } = criterion;
  if (bindings.length === 0) found.report('corpus-unbound', criterion, `${id} is bound to no check.`);
  for (const [at, bound] of bindings.entries()) {
    if ('unbound' in bound) {
      found.report('corpus-unbound', criterion, `${id} ${bound.unbound}.`);
      criterion.openBecause = `${id} ${bound.unbound}.`;
      continue;
    }
    const { type = 'manual', needsTeeth = false } = bound.facts;
    const facts = { ...bound.facts, needsTeeth: needsTeeth || (preserving && type !== 'manual') };
    found.checkOf(criterion, at === 0 ? type : `${type}-${at + 1}`, bound.title, facts);
  }
  if (preserving && bindings.length > 0 && bindings.every((one) => 'facts' in one && one.facts.manual))
    found.report(
      'corpus-preserving-manual',
      criterion,
      `${id} must preserve behaviour, and has only a manual check.`,
    );
}

function unsettledLines({ lines }: Document): number[] {
  const isOpen = (text: string) => /\bTBD\b|^QUESTION \S+ \[blocking\]/.test(text.replace(/`[^`]*`/g, ''));
  const questions = itemsOf(under(lines, /^open questions$/i)).filter(({ text }) =>
    /^\W*blocking\b/i.test(text),
  );
  return [
    ...lines.filter(({ text, inert }) => !inert && isOpen(text)).map(({ number }) => number),
    ...questions.map(({ line }) => line),
  ];
}
