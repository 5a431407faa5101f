import { z } from 'zod';
import {
  COLUMN_ROLES,
  EXPORT_FORMATS,
  type ColumnRole,
  type ExportFormat,
  type TableReading,
} from '../../core/exchange/model';
import {
  IMPORT_KINDS,
  type AmendmentReading,
  type Change,
  type ImportKind,
  type ImportReport,
} from '../../core/importing/model';
import { op, text, words } from './operation';

export { COLUMN_ROLES, EXPORT_FORMATS, IMPORT_KINDS };
export type { AmendmentReading, Change, ColumnRole, ExportFormat, ImportKind, ImportReport, TableReading };

/** The file is at an absolute `path`, or is the one of a `batch` that was sent with `ingest.upload`. */
const given = {
  path: text.optional(),
  batch: text.optional(),
  as: z.enum(IMPORT_KINDS).optional(),
  /** The document to update. With neither this nor `asNew`, that is told from the text. */
  into: text.optional(),
  asNew: z.boolean().optional(),

  sheet: text.optional(),
  headerRow: z.int().min(1).optional(),
  columns: z.record(text, z.enum(COLUMN_ROLES)).optional(),

  /** What a person confirms of an amendment. An empty `amends` says that it only adds. */
  contract: text.optional(),
  amends: z.array(z.strictObject({ point: text.optional(), clause: text })).optional(),
  client: words.optional(),
  vendor: words.optional(),
  date: z.iso.date('it must be a day such as 2026-05-14').optional(),
};

export interface ImportView extends ImportReport {
  /** Such as "12 clauses and 3 headings". */
  summary: string;
  written: boolean;
  /** The document is exactly as it was. */
  unchanged: boolean;
}

export const exchangeOperations = {
  'import.preview': op<ImportView>()('read', given),
  /** Writes all of it or nothing. */
  'import.apply': op<ImportView>()('write', given),
  /** For a host to save where its user asks. `file` is that place, which may not be a part of the project. */
  'export.render': op<{ base64: string; items: number; links: number }>()('read', {
    format: z.enum(EXPORT_FORMATS),
    file: text.optional(),
  }),
};
