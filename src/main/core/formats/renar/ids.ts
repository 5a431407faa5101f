import type { FieldValue, Role } from '../../model/node';
import { asText, textAt } from '../../text/fields';

const ROLE_OF_KIND = new Map<string, Role>([
  ['TZ', 'contract'],
  ['ACTZ', 'contract'],
  ['ADAPT', 'interpretation'],
  ['BR', 'goal'],
  ['SR', 'requirement'],
  ['TR', 'task'],
  ['TC', 'test'],
  ['AT', 'acceptance-test'],
  ['AR', 'record'],
  ['MW', 'record'],
]);

/** Other names of today's kinds, most of them from the drafts. */
const OTHER_NAMES = new Map([
  ['DELTA-TZ', 'TZ'],
  ['UIC', 'SPEC-UI'],
  ['AIC', 'SPEC-AI'],
  ['INT-SR', 'SR'],
  ['INT-TC', 'TC'],
  ['TM', 'SR'],
  ['TS', 'SPEC'],
]);

export const roleOf = (kind: string): Role =>
  ROLE_OF_KIND.get(kind) ?? (kind.startsWith('SPEC') ? 'specification' : 'record');

/** The one spelling under which ids are compared: `тз–2026–001` is `TZ-2026-001`. */
export const canonicalId = (id: string): string =>
  /^[A-Z\d.-]*$/.test(id)
    ? id
    : id
        .toUpperCase()
        .replace(/[\u2010-\u2015\u2212]/g, '-')
        .replace(/^ТЗ/, 'TZ')
        .replace(/^ФТ/, 'FR')
        .replace(/^НФТ/, 'NFR');

/** The kind that a `type` field names. */
export function kindOfType(type: string): string | undefined {
  const name = canonicalId(type).replace('_', '-');
  return ROLE_OF_KIND.has(name) || /^SPEC(-[A-Z]+)?$/.test(name) ? name : OTHER_NAMES.get(name);
}

const NAMED_TZ = String.raw`(?:TZ|ТЗ)(?:-[A-ZА-Я\d]+(?![\p{L}\d]))+`;
const NUMBERED = String.raw`(INT-SR|INT-TC|SPEC-[A-Z]+|ADAPT|ACTZ|UIC|AIC|BR|SR|TR|TC|AT|AR|MW|TM|TS)(?:-[A-Z][A-Z\d]*)*(?:-\d+)+(?:\.\d+)*`;
const LEADING_ID = new RegExp(
  String.raw`^(?:${NAMED_TZ}|${NUMBERED})(?:-(?:delta|DELTA)(?:-\d+)?|-neg\b|-pos\b)?`,
  'u',
);

/** An id of any kind, or a level. One digit is too few: in Russian, `ТС-1` is as likely a fuel or a vehicle. */
export const ANY_ID = new RegExp(
  String.raw`^(?:${NAMED_TZ}$|RENAR-\d$|(?:${NUMBERED}|(?:B|CFM-\d+|UC|N?FR|REQ|Н?ФТ)(?:-[A-Z]+)?-\d+)(?<=\d\d)$)`,
  'u',
);

/** The id with which a file name, a heading or a reference starts. */
export function leadingId(text: string): { id: string; kind: string } | undefined {
  const [id, prefix = 'TZ'] = LEADING_ID.exec(text) ?? [];
  return id === undefined ? undefined : { id, kind: kindOfType(prefix) ?? prefix };
}

export const kindOfId = (id: string): string | undefined => leadingId(canonicalId(id))?.kind;

/** `SR-NN`, `TZ-YYYY-NNN` or `<id>`: a blank in a template. */
export const isPlaceholder = (id: string): boolean => /-(?:N{2,}|X{2,}|YYYY)(?![A-Z])|[<{]/.test(id);

export const setRecordId = (version: string): string => `SET-${version.replace(/^(?:renar-)?v/i, '')}`;

/** Adds a name to a scope. The name may repeat the scope, as `acme.notify` does under `acme`. */
export function withinScope(scope: string, name: string): string {
  if (!scope || name === scope || name.startsWith(`${scope}.`)) return name;
  return scope.endsWith(`.${name}`) ? scope : `${scope}.${name}`;
}

/** `acme.notify`, from the `scope` field of an artifact or of a reference. */
export function declaredScope(fields: FieldValue): string | undefined {
  const names = ['scope.system', 'scope.subsystem', 'scope.module'].flatMap(
    (path) => textAt(fields, path) ?? [],
  );
  const whole = textAt(fields, 'scope');
  return asText(names.reduce(withinScope, '')) ?? (whole && /^\S+$/.test(whole) ? whole : undefined);
}

/** `acme.notify`, `acme`, then the empty scope. */
export function scopeAndAbove(scope: string): string[] {
  const names = scope ? scope.split('.') : [];
  return [...names.map((_, dropped) => names.slice(0, names.length - dropped).join('.')), ''];
}
