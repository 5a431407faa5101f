/** A contract or an amendment that `import` wrote. */
import type { Fields } from '../../../model/node';
import { listAt, textAt, textsAt, valueAt } from '../../../text/fields';
import type { Line } from '../../../text/markdown';
import { fieldLocator } from '../../../text/yaml';
import type { Part, Reference, Source } from '../artifact';
import { tzClauses } from './contract';
import { markedClauses } from './marked-clauses';
import { targetsIn } from './targets';

export const wasImported = ({ fields }: { fields: Fields }): boolean =>
  valueAt(fields, 'imported') !== undefined;

/** Its clauses amend what a person confirmed in `decisions`, and nothing that they merely mention. */
export function importedClauses({ fields, yaml, yamlLine }: Source, lines: readonly Line[]): Part[] {
  const parts =
    textAt(fields, 'imported.clauses') === 'marked' ? markedClauses(lines) : tzClauses(lines, false);
  const lineOf = fieldLocator(yaml, yamlLine);
  for (const [at, decision] of listAt(fields, 'decisions').entries()) {
    const line = lineOf(['decisions', at, 'tz-section']);
    parts
      .find(({ name }) => name === textAt(decision, 'number'))
      ?.references.push(
        ...textsAt(decision, 'tz-section')
          .flatMap((text) => targetsIn(text, true))
          .map((written): Reference => ({ kind: 'amends', ...written, line })),
      );
  }
  return parts;
}
