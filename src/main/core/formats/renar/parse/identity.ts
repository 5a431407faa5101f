import { textAt, valueAt } from '../../../text/fields';
import { respell, shaped } from '../../../text/look-alike';
import { plainText } from '../../../text/markdown';
import type { Identity, Source } from '../artifact';
import { ANY_ID, canonicalId, isPlaceholder, kindOfId, kindOfType, leadingId, setRecordId } from '../ids';
import { foldersOf, isManifest, isSetRecord, layoutRoot, stemOf } from '../paths';

const ABOUT_THE_FOLDER = /^(?:readme|_?index|changelog|contributing|license|testing)\b/i;
const ATTACHMENT = /annex|appendix|приложение|-index$/i;
/** Ids that other methods use too, so that only a `type` makes them RENAR's. */
const COMMON_PREFIX = /^(?:T[MS]-|SPEC-(?!(?:ARCH|API|DATA|UI|AI|INT|PROC|SEC|OPS|TEST|DOC|UC)-))/i;

/** What a file is: by `type`, then by id, then by its name and folder. Undefined for ordinary Markdown. */
export function identify(source: Source): Identity | undefined {
  const { file, fields } = source;
  if (isManifest(file)) return { kind: 'manifest', id: textAt(fields, 'manifest-id') ?? stemOf(file) };
  const id = textAt(fields, 'id');
  if (isPlaceholder(id ?? stemOf(file))) return undefined;
  return (id ? byId(id, source) : withoutId(source)) ?? contractByPlace(source);
}

function declaredKind({ fields }: Source): string | undefined {
  const kind = kindOfType(textAt(fields, 'type') ?? '');
  const specType = textAt(fields, 'spec-type')
    ?.toUpperCase()
    .replace(/^SPEC-/, '');
  return kind === 'SPEC' && specType ? `SPEC-${specType}` : kind;
}

function byId(id: string, source: Source): Identity | undefined {
  const declared = declaredKind(source);
  const implied = kindOfId(id);
  const inLayout = layoutRoot(source.file) !== undefined;
  if (declared && implied)
    return { id, kind: declared === 'SPEC' && implied.startsWith('SPEC') ? implied : declared };
  if (declared) return hasExactType(source) ? { id, kind: declared } : undefined;
  if (!implied || COMMON_PREFIX.test(id)) return undefined;
  return leadingId(id) || (inLayout && /\d/.test(id)) ? { id, kind: implied } : undefined;
}

/** Other tools write `type: spec` too, but not in capitals. */
const hasExactType = ({ fields }: Source): boolean => !/[a-z]/.test(textAt(fields, 'type') ?? 'none');

function withoutId(source: Source): Identity | undefined {
  const { file, fields } = source;
  const version = textAt(fields, 'set-version');
  const kind = declaredKind(source);
  if (version && !kind && (isSetRecord(file) || valueAt(fields, 'changes') || textAt(fields, 'approved-by')))
    return isPlaceholder(version) || !/\d/.test(version)
      ? undefined
      : { kind: 'set-record', id: setRecordId(version) };
  const exported = exportedFromDatabase(source);
  if (exported) return exported;
  const named = idInName(file);
  if (!named || named.kind === 'TZ' || Object.keys(fields).length === 0) return undefined;
  return kind || layoutRoot(file) !== undefined ? { id: named.id, kind: kind ?? named.kind } : undefined;
}

/** A dialect that names artifacts by `slug` and keeps the kind in `artifact`. */
function exportedFromDatabase({ file, fields }: Source): Identity | undefined {
  const artifact = textAt(fields, 'artifact');
  const id = textAt(fields, 'slug');
  const type = textAt(fields, 'type')?.toUpperCase();
  if (artifact === 'conformance' && textAt(fields, 'renar-version'))
    return { kind: 'manifest', id: stemOf(file) };
  if (id && artifact === 'adapt') return { kind: 'ADAPT', id };
  return id && type && artifact === 'spec' ? { kind: `SPEC-${type}`, id } : undefined;
}

/** A TZ may have any shape, and often has no fields at all. */
function contractByPlace(source: Source): Identity | undefined {
  const stem = stemOf(source.file);
  if (ABOUT_THE_FOLDER.test(stem) || ATTACHMENT.test(stem)) return undefined;
  const inFolder = /^(?:tz|тз)$/i.test(foldersOf(source.file).at(-1) ?? '');
  const declared = declaredKind(source) === 'TZ';
  const [named, headed] = [idInName(source.file), leadingId(firstHeading(source.body))].map((found) =>
    found?.kind === 'TZ' && !isPlaceholder(found.id) ? found.id : undefined,
  );
  if (named && (inFolder || declared || headed || /\d/.test(named))) return { kind: 'TZ', id: named };
  const id = textAt(source.fields, 'id') ?? headed ?? stem;
  if (declared || (headed && inFolder)) return { kind: 'TZ', id };
  return headed || inFolder || canonicalId(stem) === 'TZ' ? { kind: 'TZ', id, tentative: true } : undefined;
}

const firstHeading = (body: string): string => plainText(/^\s*#+ (.*)/.exec(body)?.[1] ?? '');

/** The name of a file, with the ids in it as they are meant. */
export const nameAsMeant = (file: string) => respell(stemOf(file), shaped(ANY_ID), 'code');

function idInName(file: string): { id: string; kind: string } | undefined {
  const stem = nameAsMeant(file).text.replace(/^[a-z]+(?=-\d)/, (prefix) => prefix.toUpperCase());
  return COMMON_PREFIX.test(stem) ? undefined : leadingId(stem);
}

/**
 * For a file whose fields cannot be read or do not identify it: the id that it seems to have, which is empty
 * when only its kind shows. Undefined when nothing suggests an artifact.
 */
export function suspectedId(file: string, yaml: string): string | undefined {
  const written = (name: string) =>
    new RegExp(`^\\s?${name}\\s?:[ \\t]*["']?([^\\s"']+)`, 'im').exec(yaml)?.[1];
  const id = written('id');
  const stem = stemOf(file);
  if (isPlaceholder(id ?? stem)) return undefined;
  if (id && leadingId(id) && !COMMON_PREFIX.test(id)) return id;
  const named = idInName(file);
  const inLayout = layoutRoot(file) !== undefined;
  if (named && !ATTACHMENT.test(stem) && (inLayout || named.kind === 'TZ')) return named.id;
  const type = written('type') ?? '';
  const typed =
    type === type.toUpperCase() && kindOfType(type) !== undefined && (inLayout || id !== undefined);
  const exported = /^(?:spec|adapt)$/.test(written('artifact') ?? '') && inLayout;
  return typed || exported || isManifest(file) || isSetRecord(file) ? '' : undefined;
}
