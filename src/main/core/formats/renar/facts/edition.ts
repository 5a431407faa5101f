import { listAt, textAt, valueAt, wordAt } from '../../../text/fields';
import type { Artifact } from '../artifact';
import { roleOf } from '../ids';
import { wasImported } from '../parse/imported';
import { isManifest } from '../paths';
import { isEarlier } from './sets';

/** A contract alone is no reason to hold a project to RENAR's rules. */
const IMPORTED_CONTRACT = 'Imported contract';

export type Edition = 'RENAR 1.0' | 'RENAR 1.1' | 'RENAR draft' | typeof IMPORTED_CONTRACT;

/** What the manifest says, else what the artifacts show. */
export function editionOf(artifacts: Artifact[]): Edition {
  if (artifacts.length > 0 && artifacts.every(wasImported)) return IMPORTED_CONTRACT;
  const declared = artifacts
    .filter(({ kind }) => kind === 'manifest')
    .sort((a, b) => Number(isManifest(b.file)) - Number(isManifest(a.file)) || remoteness(a) - remoteness(b))
    .map(({ fields }) => textAt(fields, 'renar-version') ?? '')
    .find((version) => /\d/.test(version));
  if (declared?.toLowerCase().includes('draft') || (declared && isEarlier(declared, '1')))
    return 'RENAR draft';
  if (declared) return isEarlier(declared, '1.1') ? 'RENAR 1.0' : 'RENAR 1.1';
  if (artifacts.some(isNewInVersion11)) return 'RENAR 1.1';
  // A v1.0 project may number its statements too.
  if (artifacts.some(citesStatement) && !artifacts.some(hasOwnStatus)) return 'RENAR 1.1';
  // The drafts have statuses and pins too, so only what 1.0 added outweighs their marks.
  return artifacts.some(isFromDraft) && !artifacts.some(isNewInVersion10) ? 'RENAR draft' : 'RENAR 1.0';
}

const remoteness = ({ file }: Artifact): number => file.split('/').length;

const SET_PINS = ['set-version', 'automation.set-version', 'last-run.set-version', 'source.set-version'];

const isNewInVersion11 = ({ kind, fields }: Artifact): boolean =>
  kind === 'MW' || kind === 'SPEC-UC' || textAt(fields, ...SET_PINS) !== undefined;

const citesStatement = ({ references }: Artifact): boolean =>
  references.some(({ target }) => 'id' in target && target.statement !== undefined);

const hasOwnStatus = ({ kind, fields }: Artifact): boolean =>
  /^(?:BR|SR|SPEC|TC)/.test(kind) && textAt(fields, 'status') !== undefined;

const isNewInVersion10 = ({ kind, fields }: Artifact): boolean =>
  /^(?:ACTZ|AT|AR|SPEC-TEST|SPEC-DOC)$/.test(kind) || valueAt(fields, 'red-history') !== undefined;

const isFromDraft = ({ id, kind, fields }: Artifact): boolean =>
  /^(?:UIC|AIC|INT-SR|INT-TC|TS|TM)-/.test(id) ||
  wordAt(fields, 'tc-type') === 'acceptance' ||
  (roleOf(kind) === 'test' &&
    listAt(fields, 'verifies').some((entry) => textAt(entry, 'version', 'spec-version'))) ||
  (kind === 'ADAPT' &&
    (wordAt(fields, 'status') === 'client-ready' ||
      Boolean(valueAt(fields, 'approval.client-signature') ?? valueAt(fields, 'source-tz.document-ref'))));
