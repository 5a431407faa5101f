import type { Finding } from '../../../model/finding';
import type { CheckFacts } from '../../../model/node';
import { withPlainLineEnds } from '../../../text/decode';
import { textAt } from '../../../text/fields';
import { joinLines, plainText, scanLines, type Line } from '../../../text/markdown';
import { conflictLine, MERGE_CONFLICT } from '../../../text/yaml';
import type { SourceFile } from '../../format';
import type { Artifact, Identity, Source } from '../artifact';
import { declaredScope } from '../ids';
import { sectionsOf, type SectionName } from '../sections';
import { wordingOf } from '../wording';
import { backwardFindings } from './backward-findings';
import { actzClauses, baseOf, tzClauses } from './contract';
import { EMPTY, NO_FIELDS, NO_ID, unreadable, type Damage } from './damage';
import { identify, suspectedId } from './identity';
import { importedClauses, wasImported } from './imported';
import { referencesOf } from './references';
import { splitSource } from './source';

/** A file is an artifact, or was meant to be one. */
export type ParsedFile = Artifact | { file: string; findings: Finding[] };

export const isArtifact = (parsed: ParsedFile): parsed is Artifact => 'kind' in parsed;

const cache = new WeakMap<SourceFile, ParsedFile | undefined>();

/** Undefined for ordinary Markdown. Each file is parsed once. */
export function parseFile(file: SourceFile): ParsedFile | undefined {
  if (!cache.has(file))
    cache.set(file, parse(file.path, withPlainLineEnds(file.text.replace(/^\uFEFF/, ''))));
  return cache.get(file);
}

function parse(file: string, text: string): ParsedFile | undefined {
  const refuse = (id: string | undefined, damage: Damage) =>
    id === undefined ? undefined : { file, findings: [unreadable(file, id, damage)] };
  if (!text.trim()) return refuse(suspectedId(file, ''), { message: EMPTY, line: 1 });
  const source = splitSource(file, text);
  if ('message' in source) return refuse(suspectedId(file, source.yaml), source);
  const identity = identify(source);
  if (!identity)
    return refuse(suspectedId(file, source.yaml), {
      message: source.yaml ? NO_ID : NO_FIELDS,
      line: source.yamlLine,
    });
  const lines = scanLines(source.body, source.bodyLine);
  const conflict = conflictLine(source.body) && lines.find((line) => !line.inert && conflictLine(line.text));
  if (!conflict) return toArtifact(source, identity, lines);
  return refuse(identity.id, { message: MERGE_CONFLICT, line: conflict.number });
}

function toArtifact(source: Source, identity: Identity, lines: Line[]): Artifact {
  const { kind, id } = identity;
  const artifact: Artifact = {
    // Not spread: that is several times as slow, and this runs for every file.
    file: source.file,
    fields: source.fields,
    yaml: source.yaml,
    yamlLine: source.yamlLine,
    body: source.body,
    bodyLine: source.bodyLine,
    kind,
    id,
    tentative: identity.tentative,
    title: textAt(source.fields, 'title') ?? titleOf(identity, lines),
    scope: declaredScope(source.fields),
    wording: wordingOf(kind, source.fields, source.body),
    references: referencesOf(source, identity),
    parts: [],
    criteria: kind === 'TC' || kind === 'AT' ? criteriaOf(lines) : {},
    findings: [],
  };
  if ((kind === 'TZ' || kind === 'ACTZ') && wasImported(source))
    artifact.parts = importedClauses(source, lines);
  else if (kind === 'TZ') {
    const isDelta = () => artifact.references.some((reference) => reference.kind === 'extends');
    if (!isDelta()) artifact.references.push(...baseOf(id, lines));
    artifact.parts = tzClauses(lines, isDelta());
  } else if (kind === 'ACTZ') artifact.parts = actzClauses(source, lines);
  if (kind === 'ADAPT')
    artifact.parts = backwardFindings(source, lines, (damage) =>
      artifact.findings.push(unreadable(source.file, id, damage)),
    );
  return artifact;
}

function titleOf({ kind, id }: Identity, lines: Line[]): string {
  if (kind === 'manifest') return 'Conformance manifest';
  if (kind === 'set-record') return id.replace('SET-', 'Set version ');
  const heading = plainText(lines.find((line) => line.heading?.level === 1)?.heading?.text ?? '');
  const prefix = [id, `${kind}:`].find((start) => heading.startsWith(start));
  return heading.slice(prefix?.length).replace(/^[\s:.—–-]+/, '') || id;
}

const CRITERIA = [
  ['preconditions', 'preconditions'],
  ['steps', 'steps'],
  ['pass', 'pass'],
  ['fail', 'fail'],
  ['outOfScope', 'out-of-scope'],
] as const satisfies [keyof CheckFacts['criteria'], SectionName][];

function criteriaOf(lines: Line[]): CheckFacts['criteria'] {
  const sections = sectionsOf(lines);
  const criteria: CheckFacts['criteria'] = {};
  for (const [criterion, name] of CRITERIA) {
    const text = joinLines(sections.find((section) => section.name === name)?.lines ?? []);
    if (text) criteria[criterion] = text;
  }
  return criteria;
}
