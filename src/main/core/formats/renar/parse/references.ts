import { memoiseWords } from '../../../memoise';
import type { LinkKind } from '../../../model/link';
import type { FieldValue } from '../../../model/node';
import { asText, isMap, listAt, textAt } from '../../../text/fields';
import { fieldLocator } from '../../../text/yaml';
import type { Identity, IdTarget, Reference, Source } from '../artifact';
import { declaredScope, kindOfId, roleOf, setRecordId } from '../ids';
import { namesArtifact, targetsIn, type Written } from './targets';

/** A field and the link that it makes. `steps[].ref` is that field of each entry of a list. */
type LinkField = readonly [path: string, kind: LinkKind];

const SUCCESSION: LinkField[] = [
  ['replaces', 'replaces'],
  ['supersedes', 'replaces'],
  ['replaced-by', 'replaced-by'],
  ['superseded-by', 'replaced-by'],
];

const CLAIM: LinkField[] = [
  ['source.tz-section', 'derives-from'],
  ['source.adapt', 'follows'],
  ['source.adversarial-review-ref', 'reviewed-in'],
  ['source.implementation-originated.covering-tc', 'covered-by'],
  ['parent', 'parent'],
  ['constrained-by', 'constrained-by'],
  ['depends-on', 'depends-on'],
  ...SUCCESSION,
];

const CHECK: LinkField[] = [
  ['verifies', 'verifies'],
  ['verifies-tr', 'verifies-task'],
  ['paired-with', 'paired-with'],
  ['red-history.inherited-from', 'inherits-red-history'],
  ['environment-ref', 'runs-on'],
  ...SUCCESSION,
];

const LINK_FIELDS: Record<string, LinkField[] | undefined> = {
  TZ: [
    ['base', 'extends'],
    ['base-tz', 'extends'],
    ['parent-tz', 'extends'],
    ['tz-ref', 'extends'],
    ...SUCCESSION,
  ],
  ACTZ: [['tz-ref', 'about'], ['resolves', 'resolves'], ...SUCCESSION],
  AR: [['tz-ref', 'about'], ['produces-adapt', 'produces'], ...SUCCESSION],
  ADAPT: [
    ['parent-adapt.delta-tz', 'interprets'],
    ['source-tz', 'interprets'],
    ['tz-ref', 'interprets'],
    ['parent-adapt', 'extends'],
    ['links[].target-slug', 'refers-to'],
    ...SUCCESSION,
  ],
  BR: [...CLAIM, ['implements', 'implements'], ['uses', 'uses']],
  SR: CLAIM,
  TR: [...CLAIM, ['implements', 'parent'], ['implements-spec', 'implements-spec']],
  SPEC: [
    ...CLAIM,
    ['covers', 'covers'],
    ['traces-to', 'covers'],
    ['entry', 'refers-to'],
    ['steps[].ref', 'refers-to'],
  ],
  TC: CHECK,
  AT: CHECK,
  MW: [
    ['scenario', 'walks'],
    ['findings[].expected-ref', 'refers-to'],
  ],
  'set-record': [
    ['changes.added', 'adds'],
    ['changes.changed', 'changes'],
    ['changes.removed', 'removes'],
    ['supersedes', 'replaces'],
  ],
};

/** These fields may hold free text or a web address instead of an id. */
const MAY_BE_PROSE = new Set<LinkKind>(['reviewed-in', 'refers-to']);

/** The links that an artifact's fields make. Stored inverses make none. */
export function referencesOf(source: Source, { kind }: Identity): Reference[] {
  const lineOf = fieldLocator(source.yaml, source.yamlLine);
  const isExport = textAt(source.fields, 'artifact') !== undefined;
  const linkFields = LINK_FIELDS[roleOf(kind) === 'specification' ? 'SPEC' : kind] ?? [];
  const references: Reference[] = [];
  for (const [path, link] of [...linkFields, ...scalarSource(source)])
    for (const { value, at } of entriesAt(source.fields, path))
      for (const written of targetsOf(value, link, kind)) {
        const isArtifact = namesArtifact(written.target);
        if (MAY_BE_PROSE.has(link) && !isArtifact && !isExport) continue;
        // An export from a database points at rows that it does not hold.
        const ifMissing = isExport && !isArtifact ? 'info' : link === 'uses' ? 'warning' : undefined;
        references.push({
          kind: link,
          text: written.text,
          target: written.target,
          line: lineOf([...at, 'id']),
          ifMissing,
        });
      }
  return references;
}

function scalarSource({ fields }: Source): LinkField[] {
  const source = textAt(fields, 'source') ?? '';
  if (kindOfId(source) === 'ADAPT') return [['source', 'follows']];
  return /^(?:§|TZ|ТЗ)/.test(source) ? [['source', 'derives-from']] : [];
}

const partsOf = memoiseWords((path) => {
  const [list = path, inner] = path.split('[].');
  return { list, inner };
});

function entriesAt(fields: FieldValue, path: string): { value: FieldValue; at: (string | number)[] }[] {
  const { list, inner } = partsOf(path);
  const values = listAt(fields, list);
  if (values.length === 0) return [];
  return values.flatMap((value, index) =>
    inner
      ? entriesAt(value, inner).map((entry) => ({ ...entry, at: [list, index, ...entry.at] }))
      : { value, at: [list, index] },
  );
}

function targetsOf(value: FieldValue, link: LinkKind, kind: string): Written[] {
  if (Array.isArray(value)) return value.flatMap((inner) => targetsOf(inner, link, kind));
  if (link === 'uses' || (kind === 'set-record' && link === 'replaces')) return setVersionIn(value, link);
  const clauses = link === 'derives-from' || (kind === 'AT' && link === 'verifies');
  if (!isMap(value)) return targetsIn(value ?? '', clauses);
  const section = textAt(value, 'section', 'clause', 'tz-section') ?? '';
  const names = ['id', 'tz', 'actz'].flatMap((name) => textAt(value, name) ?? []);
  const texts = names.length > 0 ? names : [textAt(value, 'ref') ?? ''];
  return texts
    .flatMap((text) => targetsIn(clauses ? `${text} ${section}`.trim() : text, clauses))
    .flatMap(({ text, target }): Written | Written[] =>
      'id' in target ? qualified(target, value).map((one) => ({ text, target: one })) : { text, target },
    );
}

/** One target for each statement that the entry cites. */
function qualified(target: IdTarget, entry: FieldValue): IdTarget[] {
  const base = {
    id: target.id,
    statement: target.statement,
    scope: declaredScope(entry) ?? target.scope,
    repository: textAt(entry, 'repo'),
    file: textAt(entry, 'file'),
    adapt: textAt(entry, 'adapt') ?? target.adapt,
    pin: textAt(entry, 'requirement-version', 'version', 'spec-version'),
  };
  const statements = listAt(entry, 'statement').flatMap(
    (number) => /^#?(\d+)$/.exec(asText(number) ?? '')?.[1] ?? [],
  );
  return statements.length > 0
    ? statements.map((number) => ({ ...base, statement: Number(number) }))
    : [base];
}

function setVersionIn(value: FieldValue, link: LinkKind): Written[] {
  const version = link === 'uses' ? textAt(value, 'set-version') : asText(value);
  const scope = textAt(value, 'component');
  if (!version || !/\d/.test(version)) return [];
  return [{ text: scope ? `${scope} ${version}` : version, target: { id: setRecordId(version), scope } }];
}
