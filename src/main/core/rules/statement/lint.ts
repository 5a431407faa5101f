/** What the rules of RENAR 1.1's wording lint share. It is no gate (§15.7), so they all warn. */
import { operatorsIn, ownWords } from '../../formats/renar/statements';
import type { TraceNode } from '../../model/node';
import { listed } from '../../phrases';
import { defineRule, type Rule } from '../rule';
import { perSubject } from '../subject';
import { isClaim, statementsIn } from './statements-in';

export interface Wording {
  /** Without marks, code, quoted text, citations and a step's reference. */
  words: string;
  operators: string[];
  /** It lays down a norm. The steps of a test and the prose of an ADAPT mostly only describe. */
  isNorm: boolean;
}

const CITATION = /\[[^[\]]*§[^[\]]*\]|(?:→|->) ?\S+#\d+/g;

const wordingsOf = perSubject((subject) =>
  subject.all('BR', 'SR', 'SPEC', 'TC', 'ACTZ', 'ADAPT').flatMap((node) =>
    statementsIn(node).map(({ text, leadIn = '', number, line }) => {
      const operators = operatorsIn(`${leadIn} ${text}`);
      const words = ownWords(`${leadIn} ${text}`).replace(CITATION, '');
      return { node, number, line, words, operators, isNorm: isClaim(node) };
    }),
  ),
);

const nameOf = (node: TraceNode, number: number): string =>
  isClaim(node) ? `${node.id}#${number}` : `A sentence of ${node.id}`;

type LintInfo = Pick<Rule, 'id' | 'section' | 'requires' | 'fix' | 'yieldsTo'>;

/** One finding for a sentence, with all the faults that this rule sees in it. */
export const defineLint = (info: LintInfo, faultsOf: (wording: Wording) => string[]): Rule =>
  defineRule({
    ...info,
    topic: 'wording',
    severity: 'warning',
    level: 2,
    edition: '1.1',
    *check(subject) {
      for (const wording of wordingsOf(subject)) {
        const { node, number, line } = wording;
        const faults = faultsOf(wording);
        if (faults.length > 0)
          yield { node, line, message: `${nameOf(node, number)} has ${listed(faults)}.` };
      }
    },
  });

/** Finds whole words or phrases in any case, and calls each of them `what`. */
export function finder(what: string, ...patterns: string[]): (words: string) => string[] {
  const pattern = new RegExp(String.raw`(?<![\p{L}\d_-])(?:${patterns.join('|')})(?![\p{L}\d_-])`, 'giu');
  return (words) => [...new Set(words.match(pattern))].map((found) => `${what} "${found}"`);
}
