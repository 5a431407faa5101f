/** The end of RENAR §9.16.1: a marked TC that passes again loses its mark, and its pins move. */
import { isMap, isScalar, isSeq, parseDocument, type ParsedNode } from 'yaml';
import { Failure } from '../failure';
import { comparable } from '../formats/renar/facts/pins';
import { wordingOf } from '../formats/renar/wording';
import type { ImpactRow } from '../impact/table';
import type { Finding } from '../model/finding';
import type { Check } from '../model/node';
import type { Subject } from '../rules/subject';
import { pinsIn } from '../rules/test-case/pins';
import { setField } from '../text/edit-yaml';
import { fieldName, textAt } from '../text/fields';
import { splitFields } from '../text/front-matter';
import { withPlainIndents } from '../text/spaces';
import { writeInline } from '../text/write-yaml';
import { parseYaml } from '../text/yaml';

const MARK = 'obsolete-pending';

/** Why a pass does not yet release a marked TC with these rows in the table. */
export function reasonToKeepMark(subject: Subject, test: Check, rows: ImpactRow[]): string | undefined {
  if (subject.edition === '1.1') return 'In RENAR 1.1 a set version settles that, not a run.';
  if (test.status === 'draft') return 'It is still a draft.';
  if (rows.length === 0) return 'It verifies nothing that is in the project.';
  const pins = pinsIn(subject, test, 'verifies');
  const sharesPin = pins.some((a) =>
    pins.some((b) => a.pin && a.at[1] === b.at[1] && versionOf(a.target) !== versionOf(b.target)),
  );
  if (sharesPin) return 'One of its pins stands for several versions.';
  return rows.find(({ stage }) => stage === 'waiting')?.reason;
}

/** What the runner says of a marked TC that has passed. */
export const markNote = ({ id, file, line }: Check, keptBecause?: string): Finding => ({
  rule: MARK,
  artifact: id,
  file,
  line,
  ...(keptBecause
    ? {
        severity: 'warning',
        message: `${id} passes, but stays ${MARK}. ${keptBecause}`,
        fix: '"tracebench impact" shows what it waits for.',
      }
    : {
        severity: 'info',
        message: `${id} passes again, so it is no longer ${MARK}.`,
        fix: 'It is now pinned to the current versions.',
      }),
});

const versionOf = ({ fields }: Pick<Check, 'fields'>) => textAt(fields, 'version');

const entryOf = (map: ParsedNode | null | undefined, ...names: unknown[]) =>
  isMap(map)
    ? map.items.find(({ key }) => isScalar(key) && names.includes(fieldName(String(key.value))))
    : undefined;

/** The text of the TC's file without its mark, and pinned to today's versions. */
export function released(text: string, subject: Subject, test: Check): string {
  let edited = text;
  for (const { target, pin, at } of pinsIn(subject, test, 'verifies')) {
    const version = versionOf(target);
    if (!pin || !version || comparable(pin) === comparable(version)) continue;
    edited = editFields(edited, test, (yaml, root) => {
      const list = entryOf(root, 'verifies')?.value;
      const item = isSeq(list) ? list.items[Number(at[1])] : list;
      const node = isMap(item) ? (entryOf(item, at[2]) ?? entryOf(item, 'ref'))?.value : item;
      if (!isScalar(node)) return undefined;
      const value = at[2] === 'id' ? String(node.value).replace(`@${pin}`, () => `@${version}`) : version;
      const [start, end] = node.range;
      return yaml.slice(0, start) + writeInline(value, yaml[start]) + yaml.slice(end);
    });
  }
  return withoutMark(edited, test);
}

/** The line goes if the mark has it to itself. Beside a comment or another field, the mark becomes false. */
function withoutMark(text: string, test: Check): string {
  const line = /^obsolete[-_ ]pending: *\S+ *(?:\n|$(?![^]))/im;
  return line.test(splitFields(test.file, text)?.yaml ?? '')
    ? editFields(text, test, (yaml) => yaml.replace(line, ''))
    : setField(text, [MARK], false, test.file);
}

/** Refuses an edit that would change what the TC means, as one through an anchor could. */
function editFields(
  text: string,
  { file, kind }: Check,
  edit: (yaml: string, root: ParsedNode | null) => string | undefined,
): string {
  const { yaml = '', yamlLine = 1 } = splitFields(file, text) ?? {};
  const edited = edit(yaml, parseDocument(withPlainIndents(yaml), { schema: 'failsafe' }).contents);
  const [before, after] = [parseYaml(yaml), edited === undefined ? undefined : parseYaml(edited)];
  if (!before.ok || !after?.ok || wordingOf(kind, after.fields, '') !== wordingOf(kind, before.fields, ''))
    throw new Failure(
      'invalid-file',
      `The version pins in ${file} cannot be moved.`,
      'Write each out in full, with no anchor or alias, and run it again.',
      { file, line: yamlLine },
    );
  const start = text.indexOf(yaml);
  return text.slice(0, start) + (edited ?? yaml) + text.slice(start + yaml.length);
}
