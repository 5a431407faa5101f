import type { Finding } from '../../../model/finding';
import type { CheckFacts } from '../../../model/node';
import { conflictLine, MERGE_CONFLICT } from '../../../text/conflict';
import { withPlainLineEnds } from '../../../text/decode';
import { textAt } from '../../../text/fields';
import { joinLines, plainText, scanLines, type Line } from '../../../text/markdown';
import { withPlainSpaces } from '../../../text/spaces';
import type { SourceFile } from '../../format';
import { lookAlike, speller } from '../../spelling';
import type { Artifact, Identity, Source } from '../artifact';
import { ANY_ID, declaredScope, roleOf } from '../ids';
import { sectionsOf, type SectionName } from '../sections';
import { wordingOf } from '../wording';
import { backwardFindings } from './backward-findings';
import { actzClauses, baseOf, tzClauses } from './contract';
import { EMPTY, NO_FIELDS, NO_ID, unreadable, type Damage } from './damage';
import { readDates } from './dates';
import { identify, nameAsMeant, suspectedId } from './identity';
import { importedClauses, wasImported } from './imported';
import { referencesOf } from './references';
import { splitSource } from './source';

/** A file is an artifact, or was meant to be one. */
export type ParsedFile = Artifact | { file: string; findings: Finding[] };

export const isArtifact = (parsed: ParsedFile): parsed is Artifact => 'kind' in parsed;

const cache = new WeakMap<SourceFile, ParsedFile | undefined>();

/** Undefined for ordinary Markdown. Each file is parsed once. */
export function parseFile(file: SourceFile): ParsedFile | undefined {
  if (!cache.has(file)) cache.set(file, parseAsMeant(file));
  return cache.get(file);
}

const spelt = speller(ANY_ID, 'document');

/** Their prose is signed or quoted, and links nothing by an id, so concrete В-25 in it is no finding B-25. */
const KEEP_THEIR_PROSE = ['TZ', 'ACTZ', 'AT', 'BR', 'SR'];

function parseAsMeant(file: SourceFile): ParsedFile | undefined {
  const plain = (text: string) => withPlainLineEnds(text.replace(/^\uFEFF/, ''));
  const meant = spelt(file);
  let { findings } = meant;
  let parsed = parse(file.path, plain(meant.text));
  if (findings.length > 0 && parsed && isArtifact(parsed) && KEEP_THEIR_PROSE.includes(parsed.kind)) {
    const written = plain(file.text).split('\n');
    const lines = withProseAsWritten(plain(meant.text).split('\n'), written, parsed.bodyLine);
    parsed = parse(file.path, lines.join('\n'));
    findings = findings.filter(({ line }) => lines[line - 1] !== written[line - 1]);
  }
  if (!parsed || !isArtifact(parsed)) return parsed;
  const { id } = parsed;
  const inName = (textAt(parsed.fields, 'id') ? [] : nameAsMeant(file.path).respelt)
    .filter((name) => name.meant === id)
    .map(({ written }) => lookAlike({ file: file.path, line: 1 }, written, id));
  for (const finding of [...inName, ...findings]) parsed.findings.push({ ...finding, artifact: id });
  // The revision of a contract, which its tests name, is of the text as it was signed.
  const written =
    findings.length > 0 && roleOf(parsed.kind) === 'contract' && parse(file.path, plain(file.text));
  if (written && isArtifact(written)) parsed.wording = written.wording;
  return parsed;
}

/** An id that opens a heading, an item, a row or a numbered paragraph names a clause. */
const LABEL = /^[\s>]*(?:[#*|_+-][\s#*|_+-]*[^\s|]*|\S+[.:](?=\s))/;

/** Putting an id right changes no length. */
const withProseAsWritten = (meant: string[], written: string[], bodyLine: number): string[] =>
  meant.map((line, at) => {
    const label = at < bodyLine - 1 ? line : (LABEL.exec(line)?.[0] ?? '');
    return label + (written[at] ?? '').slice(label.length);
  });

function parse(file: string, text: string): ParsedFile | undefined {
  const refuse = (id: string | undefined, damage: Damage) =>
    id === undefined ? undefined : { file, findings: [unreadable(file, id, damage)] };
  if (!text.trim()) return refuse(suspectedId(file, ''), { message: EMPTY, line: 1 });
  const source = splitSource(file, text);
  if ('message' in source) return refuse(suspectedId(file, source.yaml), source);
  const identity = identify(source);
  if (!identity) {
    const line = conflictLine(text);
    const lack = { message: source.yaml ? NO_ID : NO_FIELDS, line: source.yamlLine };
    return refuse(suspectedId(file, source.yaml), line ? { message: MERGE_CONFLICT, line } : lack);
  }
  // A contract is quoted to the client with the spaces that it was signed with.
  const body = roleOf(identity.kind) === 'contract' ? source.body : withPlainSpaces(source.body);
  const lines = scanLines(body, source.bodyLine);
  const conflict = conflictLine(source.body) && lines.find((line) => !line.inert && conflictLine(line.text));
  if (!conflict) return toArtifact(source, identity, body, lines);
  return refuse(identity.id, { message: MERGE_CONFLICT, line: conflict.number });
}

function toArtifact(source: Source, identity: Identity, body: string, lines: Line[]): Artifact {
  const { kind, id } = identity;
  const { fields, findings } = readDates(source, id);
  const artifact: Artifact = {
    // Not spread: that is several times as slow, and this runs for every file.
    file: source.file,
    fields,
    yaml: source.yaml,
    yamlLine: source.yamlLine,
    body,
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
    findings,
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
