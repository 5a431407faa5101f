import type { Fields, FieldValue } from '../../model/node';
import { refuseUnknownKeys, under, type Refuse } from '../../testing/plan';
import { asText, isMap, listAt, valueAt } from '../../text/fields';

/** An entry of `requirements` in tracebench.yaml. */
export interface IdSetting {
  /** Globs, from the workspace. */
  files: string[];
  /** Such as `REQ-#`. */
  ids: string[];
  /** Where the settings have it. */
  line?: number;
}

const MASK = /^\p{L}[\p{L}\d]*(?:[-_.]\p{L}[\p{L}\d]*)*[-_. ]?#(?:[-_]\p{L}*#)*$/u;
const EXAMPLE = 'Write each entry like `- { files: "docs/*.md", ids: "REQ-#" }`.';

/** The source of a pattern for the ids of these masks. A number may be dotted, and may end in a letter. */
export const patternOf = (masks: readonly string[]): string =>
  [...masks]
    .sort((a, b) => b.length - a.length)
    .map((mask) => `${mask.replaceAll('.', '\\.').replaceAll('#', '\\d+(?:\\.\\d+)*')}[a-z]?`)
    .join('|');

export function readIdSettings(
  fields: Fields,
  refuse: Refuse,
  lineOf: (field: (string | number)[]) => number,
): IdSetting[] {
  const isList = Array.isArray(valueAt(fields, 'requirements'));
  return listAt(fields, 'requirements').map((entry, at) => {
    const field = isList ? ['requirements', at] : ['requirements'];
    const own = under(refuse, ...field);
    if (!isMap(entry)) return own([], 'An entry of `requirements` must have `files` and `ids`.', EXAMPLE);
    refuseUnknownKeys(entry, ['files', 'ids'], own);
    const files = textsIn(entry, 'files', own).map((glob) => glob.replaceAll('\\', '/').replace(/^\.\//, ''));
    if (files.some((glob) => /^(?:[/~]|[a-z]:)/i.test(glob)))
      own(['files'], '`files` must be relative paths.', 'Write them from the folder of this file.');
    const ids = textsIn(entry, 'ids', own);
    const bad = ids.findIndex((mask) => !MASK.test(mask));
    if (bad >= 0)
      own(
        Array.isArray(valueAt(entry, 'ids')) ? ['ids', bad] : ['ids'],
        `"${ids[bad] ?? ''}" is not a mask of ids.`,
        'Write the letters of an id and # for its number, in quotes: "REQ-#". It is no regular expression.',
      );
    return { files, ids, line: lineOf(field) };
  });
}

function textsIn(entry: Fields, key: string, refuse: Refuse): string[] {
  const given = listAt(entry, key);
  if (given.length === 0) refuse([key], `An entry of \`requirements\` has no \`${key}\`.`, EXAMPLE);
  return given.map(
    (value: FieldValue) =>
      asText(value) ?? refuse([key], `\`${key}\` must be a text or a list of texts.`, EXAMPLE),
  );
}
