import { conflictLine, MERGE_CONFLICT } from '../../../text/conflict';
import { splitFields } from '../../../text/front-matter';
import { parseYaml } from '../../../text/yaml';
import type { Source } from '../artifact';
import { UNCLOSED, type Damage } from './damage';

/** `yaml` is the part that should have been fields. */
type DamagedSource = Damage & { yaml: string };

/** Splits a file into fields and Markdown. A file without fields is all Markdown. */
export function splitSource(file: string, text: string): Source | DamagedSource {
  const parts = splitFields(file, text);
  if (!parts) return unclosed(text) ?? { file, fields: {}, yaml: '', yamlLine: 1, body: text, bodyLine: 1 };
  const parsed = parseYaml(parts.yaml, parts.yamlLine);
  return parsed.ok ? { file, fields: parsed.fields, ...parts } : { ...parsed, yaml: parts.yaml };
}

function unclosed(text: string): DamagedSource | undefined {
  if (/^\s*---[ \t]*\n\s*[\w-]+:/.test(text)) return { message: UNCLOSED, line: 1, yaml: text };
  // A marker before the opening dashes hides the fields.
  const line = /^\s*<{7}.*\n(?:={7}\n)?\s*---\s*\n/.test(text) ? conflictLine(text) : undefined;
  return line ? { message: MERGE_CONFLICT, line, yaml: text } : undefined;
}
