import { groupBy, unique } from '../../collections';
import type { TraceNode } from '../../model/node';
import { listed } from '../../phrases';
import { textsAt } from '../../text/fields';
import { plainText } from '../../text/markdown';
import { parseYaml } from '../../text/yaml';
import { Gathering } from '../criteria';
import type { Format, SourceFile } from '../format';
import { definitionsIn } from './definitions';
import { eventsIn } from './events';
import { citationsIn, testFilesOf } from './mapping';
import { definesCriteria, placeOf } from './paths';
import { readPlan } from './plans';
import { LYCEUM_PROBLEMS, type Found } from './problems';
import { checkRegistry, readRegistry } from './registry';
import { spelt, speltInTest } from './spelling';

type Criteria = ReadonlyMap<string, TraceNode>;

const rootsOf = (files: readonly SourceFile[]) =>
  unique(files.flatMap(({ path }) => placeOf(path)?.root ?? []));

/** See docs/lyceum.md. */
export const lyceum: Format = {
  accepts: (path) => placeOf(path) !== undefined || /(?:^|\/)TESTING\.md$/.test(path),
  generates: (path) => /(?:^|\/)(?:lyceum\/events\.jsonl$|\.lyceum\/)/.test(path),

  leadsTo(files) {
    const matchers = rootsOf(files).map((root) => testFilesOf(root, files));
    return matchers.length > 0 ? (path) => matchers.some((matches) => matches(path)) : undefined;
  },

  read(files, further = []) {
    const found = new Gathering('lyceum', LYCEUM_PROBLEMS, spelt);
    for (const root of rootsOf(files)) {
      const named = (name: RegExp) =>
        files.filter((file) => {
          const place = placeOf(file.path);
          return place?.root === root && name.test(place.name);
        });
      const [index] = named(/^SPEC/).filter((file) => found.own(file));
      const criteria = readAreas(root, index, named(/^spec\//), found);
      for (const config of named(/^config/)) checkConfig(config, found);
      const isTest = testFilesOf(root, files);
      mapTests(
        criteria,
        further.filter(({ path }) => isTest(path)),
        found,
      );
      readUnits(root, named(/^plan\//), named(/^events/)[0], criteria, found);
    }
    return found.reading();
  },
};

/** The gates would otherwise go by the defaults, unnoticed. */
function checkConfig(file: SourceFile, found: Found): void {
  const parsed = parseYaml(file.text);
  if (found.isMerged(file) && !parsed.ok)
    found.unreadable({ file: file.path, line: parsed.line }, parsed.message);
}

function readAreas(root: string, index: SourceFile | undefined, files: SourceFile[], found: Found): Criteria {
  const rows = index ? readRegistry(index, root) : [];
  if (index) checkRegistry(index, root, files, found);
  const criteria = new Map<string, TraceNode>();
  for (const file of files.filter((one) => found.own(one) && definesCriteria(one.path))) {
    const { path } = file;
    const row = rows.find((one) => one.path === path);
    const id = path.replace(/^.*\/|\.md$/g, '');
    const title = plainText(row?.covers ?? /^# (.*)/m.exec(file.text)?.[1] ?? id);
    const at = { file: path, line: 1 };
    const area = found.node('group', 'area', {
      key: `${root}spec/${id}`,
      id,
      title,
      ...at,
      wording: file.text,
    });
    for (const { text, status, ...own } of definitionsIn(file)) {
      const given = { ...own, key: root + own.id, file: path, title: plainText(text), body: text };
      const criterion = found.node('criterion', 'criterion', { ...given, status, live: !status });
      found.link(criterion, 'part-of', area);
      if (!criteria.has(own.id)) criteria.set(own.id, criterion);
      if (criterion.live && /\[NEEDS CLARIFICATION:/.test(text.replace(/`[^`]*`/g, '')))
        found.report('lyceum-clarification', criterion, `${own.id} still needs clarification.`);
    }
  }
  return criteria;
}

function mapTests(criteria: Criteria, files: SourceFile[], found: Found): void {
  const mapped = new Set<TraceNode>();
  const named = new Map<string, number>();
  for (const file of files) {
    found.add(speltInTest(file).findings);
    const citations = citationsIn(file).filter(({ id }) => criteria.get(id)?.live);
    for (const [location, [first, ...others]] of groupBy(citations, (one) => one.location)) {
      if (!first) continue;
      const claims = unique([first, ...others].flatMap(({ id }) => criteria.get(id) ?? []));
      const nth = (named.get(first.id) ?? 0) + 1;
      named.set(first.id, nth);
      const name = `${first.id}/test${nth > 1 ? `-${nth}` : ''}`;
      const given = {
        key: location,
        id: name,
        title: first.title ?? file.path,
        file: file.path,
        line: first.line,
      };
      const pass = claims.map(({ body }) => body).join('\n\n');
      const check = found.check('test', given, { location, criteria: { pass } });
      for (const claim of claims) {
        found.link(check, 'verifies', claim);
        mapped.add(claim);
      }
    }
  }
  for (const criterion of criteria.values())
    if (criterion.live && !mapped.has(criterion))
      found.report('lyceum-unmapped', criterion, `No test names ${criterion.id}.`);
}

function readUnits(
  root: string,
  plans: SourceFile[],
  log: SourceFile | undefined,
  criteria: Criteria,
  found: Found,
) {
  const { events, badLines = [] } = log && found.isMerged(log) ? eventsIn(log) : {};
  for (const line of badLines)
    found.unreadable({ file: log?.path ?? '', line }, 'this line is no event', 'Restore it from git.');

  const units = plans.flatMap((file) => (found.own(file) && readPlan(file, root, events, found)) || []);
  for (const { unit, lineOf } of units)
    for (const field of ['acs', 'acs_partial'])
      for (const id of textsAt(unit.fields, field.replace('_', '-'))) {
        const criterion = criteria.get(id);
        if (criterion) found.link(unit, 'claims', criterion, lineOf(field));
        else found.dangle(unit, 'claims', id, lineOf(field));
      }

  const listing = (field: string, id: string) =>
    units.flatMap(({ unit }) => (textsAt(unit.fields, field).includes(id) ? unit : []));
  for (const id of unique(units.flatMap(({ unit }) => textsAt(unit.fields, 'acs-partial')))) {
    const criterion = criteria.get(id);
    if (!criterion || listing('acs', id).some(({ live }) => !live)) continue;
    const partial = listed(listing('acs-partial', id).map((unit) => unit.id));
    criterion.openBecause = `${id} is proved only in part, by ${partial}. It stays open until a closed plan lists it in acs.`;
  }
}
