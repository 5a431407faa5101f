/** The tables that only the console reads. Each is filled when a query first names it. */
import type { SqlValue } from 'sql.js';
import { pairingOf } from '../../core/rules/statement/pairing';
import type { Project } from '../workspace/project';

interface QueryTable {
  create: string;
  rows(project: Project): SqlValue[][];
}

export const QUERY_TABLES: Record<string, QueryTable> = {
  texts: {
    create: 'CREATE VIRTUAL TABLE texts USING fts4 (key, title, body, tokenize=unicode61)',
    rows: ({ graph }) => graph.nodes.map(({ key, title, body }) => [key, title, body]),
  },
  statements: {
    create:
      'CREATE TABLE statements (key TEXT, number INTEGER, text TEXT, state TEXT, positive INTEGER, negative INTEGER)',
    rows(project) {
      const { subject } = project.conformance();
      return subject
        .all('BR', 'SR', 'SPEC')
        .flatMap((claim) =>
          pairingOf(subject, claim).map(({ number, text, state, positive, negative }) => [
            claim.key,
            number,
            text,
            state,
            positive.length,
            negative.length,
          ]),
        );
    },
  },
  findings: {
    create:
      'CREATE TABLE findings (key TEXT, rule TEXT, severity TEXT, message TEXT, file TEXT, line INTEGER)',
    rows: (project) =>
      project
        .conformance()
        .findings()
        .map(({ key = null, rule, severity, message, file, line }) => [
          key,
          rule,
          severity,
          message,
          file,
          line,
        ]),
  },
  results: {
    create:
      'CREATE TABLE results (key TEXT, run TEXT, startedAt TEXT, result TEXT, durationMs REAL, voided INTEGER)',
    rows: ({ runs }) =>
      runs.flatMap(({ id, startedAt, voided, results }) =>
        results.map(({ key, result, durationMs = null }) => [
          key,
          id,
          startedAt,
          result,
          durationMs,
          Number(voided !== undefined),
        ]),
      ),
  },
};
