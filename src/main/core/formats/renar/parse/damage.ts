import { UNREADABLE, type Finding } from '../../../model/finding';
import { FINISH_MERGE, MERGE_CONFLICT } from '../../../text/conflict';
import { TOO_DEEP, TOO_MANY_ALIASES } from '../../../text/yaml';

/** Why a file, or a block of YAML in it, cannot be read. */
export interface Damage {
  message: string;
  line: number;
}

export const EMPTY = 'it is empty';
export const NO_FIELDS = 'it has no front matter';
export const NO_ID = 'its front matter has no id';
export const UNCLOSED = 'its front matter has no closing "---" line';

const FIXES = new Map([
  [EMPTY, 'Restore its text, or delete it.'],
  [NO_FIELDS, 'Start the file with its id, title and type between two "---" lines.'],
  [NO_ID, 'Give it an id that starts with its type, such as "id: SR-01".'],
  [UNCLOSED, 'Add a line with just "---" after the last field.'],
  [MERGE_CONFLICT, FINISH_MERGE],
  [TOO_DEEP, 'Flatten the value at this line, or close its brackets.'],
  [TOO_MANY_ALIASES, 'Write out the values that are needed in place of the aliases.'],
]);

const FIX_YAML =
  'Correct the YAML at this line. Indent with spaces, and quote a value that holds ": " or starts with a symbol.';

export const unreadable = (file: string, artifact: string, { message, line }: Damage): Finding => ({
  rule: UNREADABLE,
  severity: 'error',
  message: `${file} cannot be read: ${message}.`,
  fix: FIXES.get(message) ?? FIX_YAML,
  artifact,
  file,
  line,
});
