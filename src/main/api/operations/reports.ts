import { z } from 'zod';
import type { PackedLog } from '../../adapters/acceptance/pack';
import type { Verification } from '../../adapters/acceptance/verify-pack';
import { EDITIONS, REPORT_KINDS } from '../../core/acceptance/reports/facts';
import { LANGUAGES, type ReportSettings } from '../../core/acceptance/settings';
import { DOCUMENT_FORMATS, PAPERS } from '../../core/documents/model';
import type { Verdict } from '../../core/gates/types';
import { op, text, words } from './operation';

export { DOCUMENT_FORMATS, EDITIONS, LANGUAGES, PAPERS, REPORT_KINDS };
export type { PackedLog, ReportSettings, Verification };

/** The language and the paper are by default those of the settings. */
const look = {
  edition: z.enum(EDITIONS).default('client'),
  language: z.enum(LANGUAGES).optional(),
  paper: z.enum(PAPERS).optional(),
};
/** Where it is to be saved, so that it cannot replace a part of the project. */
const file = text.optional();
/** The runs whose logs go in. */
const logs = z.union([z.literal('all'), z.array(text)]).default([]);
const party = z.strictObject({
  name: words.optional(),
  signatory: words.optional(),
  position: words.optional(),
});

export const reportOperations = {
  'report.render': op<Rendered>()('read', {
    kind: z.enum(REPORT_KINDS),
    format: z.enum(DOCUMENT_FORMATS),
    file,
    ...look,
  }),
  'report.preview': op<{ html: string }>()('read', { kind: z.enum(REPORT_KINDS), ...look }),
  /** Writes the project's own ACCEPTANCE.md. */
  'acceptance.refresh': op<{ file: string; verdict: Verdict }>()('write', look),
  'report.settings': op<ReportSettings>()('read', {}),
  'report.configure': op<null>()('write', {
    project: words.optional(),
    language: look.language,
    paper: z.enum(PAPERS),
    logo: text.optional(),
    client: party,
    vendor: party,
    knownLimits: z.array(words),
  }),

  'pack.plan': op<PackContents>()('read', { logs, ...look }),
  'pack.make': op<PackContents & Rendered & { manifestSha256: string }>()('read', { logs, file, ...look }),
  /** Needs no open project. `manifestSha256` is what the sender says the manifest's hash is. */
  'pack.verify': op<Verification>()('read', {
    name: text,
    base64: z.string(),
    manifestSha256: text.optional(),
  }),
};

export interface Rendered {
  base64: string;
  verdict: Verdict;
  /** Characters that the PDF's fonts lack, and that it prints by number. */
  unprintable: string[];
}

export interface PackContents {
  verdict: Verdict;
  files: string[];
  logs: PackedLog[];
}
