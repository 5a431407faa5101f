/** How reports are dressed. It is kept apart from `tracebench.yaml`, so that changing it makes no result stale. */
import { PAPERS, type Paper } from '../documents/model';
import { Failure } from '../failure';
import type { SourceFile } from '../formats/format';
import type { Fields } from '../model/node';
import { settingsFields } from '../settings';
import { refuseUnknownKeys, under, type Refuse } from '../testing/plan';
import { asText, isMap, listAt, textAt, valueAt } from '../text/fields';
import { lineOfField } from '../text/yaml';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Party {
  name?: string;
  signatory?: string;
  position?: string;
}

export interface ReportSettings {
  project?: string;
  /** Without it, that of the contract. */
  language?: Language;
  paper: Paper;
  /** A PNG or JPEG file, relative to the workspace. */
  logo?: string;
  client: Party;
  vendor: Party;
  knownLimits: string[];
}

export const DEFAULT_REPORT_SETTINGS: ReportSettings = {
  paper: 'a4',
  client: {},
  vendor: {},
  knownLimits: [],
};

const KEYS = ['version', 'project', 'language', 'paper', 'logo', 'client', 'vendor', 'known-limits'];
const PARTY_KEYS = ['name', 'signatory', 'position'];

export function readReportSettings(source: SourceFile): ReportSettings {
  const { path: file, text } = source;
  const given = settingsFields(source);
  const refuse: Refuse = (field, message, next) => {
    throw new Failure('invalid-file', message, next, { file, line: lineOfField(text, field) });
  };
  if (Number(textAt(given, 'version') ?? 1) !== 1)
    refuse(['version'], 'This Tracebench reads only version 1 of this file.', 'Update Tracebench.');
  refuseUnknownKeys(given, KEYS, refuse);
  return {
    project: plainText(given, 'project', refuse),
    language: oneOf(given, 'language', LANGUAGES, refuse),
    paper: oneOf(given, 'paper', PAPERS, refuse) ?? DEFAULT_REPORT_SETTINGS.paper,
    logo: plainText(given, 'logo', refuse),
    client: readParty(given, 'client', refuse),
    vendor: readParty(given, 'vendor', refuse),
    knownLimits: listAt(given, 'known-limits').map(
      (limit, at) =>
        asText(limit) ??
        refuse(['known-limits', at], 'A known limit must be plain text.', 'Put it in quotes.'),
    ),
  };
}

function plainText(fields: Fields, key: string, refuse: Refuse): string | undefined {
  const value = valueAt(fields, key) ?? '';
  if (typeof value === 'string') return asText(value);
  return refuse([key], `\`${key}\` must be plain text.`, 'Put it in quotes.');
}

function oneOf<T extends string>(fields: Fields, key: string, known: readonly T[], refuse: Refuse) {
  const given = plainText(fields, key, refuse)?.toLowerCase();
  if (given === undefined) return undefined;
  return (
    known.find((one) => one === given) ??
    refuse([key], `\`${key}\` cannot be "${given}".`, `Write ${known.join(' or ')}.`)
  );
}

function readParty(fields: Fields, key: string, refuseAt: Refuse): Party {
  const given = valueAt(fields, key);
  if (!isMap(given)) return { name: plainText(fields, key, refuseAt) };
  refuseUnknownKeys(given, PARTY_KEYS, under(refuseAt, key));
  return {
    name: textAt(given, 'name'),
    signatory: textAt(given, 'signatory'),
    position: textAt(given, 'position'),
  };
}
