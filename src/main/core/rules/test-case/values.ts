import type { TraceNode } from '../../model/node';
import { isoDate } from '../../text/date';
import { fieldName, textAt } from '../../text/fields';
import { has } from '../artifact/fields';
import type { Breach } from '../rule';
import type { Subject } from '../subject';

/** What a field may hold, and how to say so. */
export interface Expectation {
  path: string;
  wanted: string;
  accepts: (text: string) => boolean;
}

export const oneOf = (path: string, choices: readonly string[]): Expectation => ({
  path,
  wanted: `one of ${choices.join(', ')}`,
  accepts: (text) => choices.includes(fieldName(text)),
});

export const aDate = (path: string): Expectation => ({
  path,
  wanted: 'a date such as 2026-05-14',
  accepts: (text) => isoDate(text) !== undefined,
});

/** A breach for each field that is given, and holds something else. */
export function* wrongValues(subject: Subject, node: TraceNode, expected: Expectation[]): Iterable<Breach> {
  for (const { path, wanted, accepts } of expected) {
    const text = textAt(node.fields, path);
    if (text === undefined ? !has(node.fields, path) : accepts(text)) continue;
    const actual = text === undefined ? 'a list or a map' : `"${text}"`;
    yield {
      node,
      line: subject.lineOf(node, path),
      message: `The ${path} of ${node.id} is ${actual}; it must be ${wanted}.`,
    };
  }
}
