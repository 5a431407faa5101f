import type { TableReading } from '../exchange/model';
import { counted, listed } from '../phrases';

export const IMPORT_KINDS = ['contract', 'amendment', 'requirements'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** A clause or a requirement, in plain text. */
export interface Entry {
  id: string;
  title: string;
  text: string;
  heading: boolean;
  /** The words of the sections that a clause lies in. The same words may mean something else under another heading. */
  context?: string;
}

export interface Change {
  /** One that is `renumbered` has its old words. One that is `changed` may have a new number too. */
  fate: 'added' | 'changed' | 'renumbered' | 'removed';
  id: string;
  /** Its former id, if that was another. */
  was?: string;
  before?: string;
  after?: string;
}

/** What an amendment says, and what a person has to confirm of it. */
export interface AmendmentReading {
  contract: string;
  /** `mentions` are a guess from its words. `amends` is what was confirmed. */
  points: { number: string; text: string; mentions: string[]; amends: string[] }[];
  /** Those that it could amend. */
  clauses: { number: string; title: string }[];
  /** What must still be given before it can be imported. */
  lacks: ('amends' | 'client' | 'vendor' | 'date')[];
  /** The tests whose results it makes stale. */
  affected: string[];
}

export interface ImportReport {
  as: ImportKind;
  /** Such as `DOCX` or `ReqIF`. */
  format: string;
  /** The document, and its file in the workspace. */
  id: string;
  title: string;
  file: string;
  /** It updates a document that was imported before. */
  updates: boolean;
  /** The documents that it could update. */
  targets: string[];
  counts: { claims: number; headings: number; tests: number; links: number };
  entries: Entry[];
  /** Empty for a new document. */
  changes: Change[];
  leftOut: string[];
  notes: string[];
  table?: TableReading;
  amendment?: AmendmentReading;
}

export function summaryOf({ as, counts: { claims, headings, tests, links } }: ImportReport): string {
  const noun = { contract: 'clause', amendment: 'point', requirements: 'requirement' }[as];
  const others = [
    [headings, 'heading'],
    [tests, 'test'],
    [links, 'link'],
  ] as const;
  return listed([
    counted(claims, noun),
    ...others.flatMap(([count, name]) => (count > 0 ? counted(count, name) : [])),
  ]);
}

export interface ImportPlan {
  report: ImportReport;
  /** The whole of `report.file`. */
  text: string;
}

/** Which document an import is for. With neither, the one that shares most of its text, or else a new one. */
export interface Destination {
  into?: string;
  asNew?: boolean;
}
