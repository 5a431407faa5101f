import type { Finding } from '../../../model/finding';
import type { Fields } from '../../../model/node';
import { readingsOf, withIsoDates } from '../../../text/date';
import { lineOfField } from '../../../text/yaml';
import type { Source } from '../artifact';

export const AMBIGUOUS_DATE = 'ambiguous-date';

/** An artifact's fields with their dates in one spelling, and a finding for each that could be two days. */
export function readDates(source: Source, artifact: string): { fields: Fields; findings: Finding[] } {
  const findings: Finding[] = [];
  const fields = withIsoDates(source.fields, (path, written) =>
    findings.push({
      rule: AMBIGUOUS_DATE,
      severity: 'warning',
      message: `"${written}" may have the day or the month first, so it is not read as a date.`,
      fix: `Write it as ${readingsOf(written)?.join(' or ') ?? ''}.`,
      artifact,
      file: source.file,
      line: lineOfField(source.yaml, path, source.yamlLine),
    }),
  );
  return { fields, findings };
}
