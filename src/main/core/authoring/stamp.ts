/** The text of an AT as it enters the project. Of the fields that came back, it keeps only what the test says. */
import { folderFor, nearestSibling, slugOf } from '../editing/templates';
import type { SourceFile } from '../formats/format';
import type { TraceNode } from '../model/node';
import type { Subject } from '../rules/subject';
import { oneLine } from '../text/blocks';
import { flagAt, mapAt, textAt, valueAt } from '../text/fields';
import { writeBlock, type NewFields } from '../text/write-yaml';
import type { Generation } from './generation';
import type { ReturnedTest } from './returned';

/** How long a new AT may wait for its automation before `check` objects. */
const DAYS_TO_AUTOMATE = 14;
const DAY_MS = 86_400_000;

export const provenanceOf = ({ vendor, model, at, attestedBy }: Generation): NewFields => ({
  vendor,
  model,
  'internal-contour-access': false,
  'generated-at': at,
  'attested-by': attestedBy,
});

interface Stamp {
  id: string;
  version: string;
  generation: Generation;
  /** It goes beside the ATs of this clause. */
  clause?: TraceNode;
}

export function stamped(
  subject: Subject,
  { fields, body }: ReturnedTest,
  { id, version, generation, clause }: Stamp,
): SourceFile {
  const sibling = nearestSibling(subject, 'AT', clause);
  const title = oneLine(textAt(fields, 'title') ?? '');
  const deadline = new Date(Date.parse(generation.at) + DAYS_TO_AUTOMATE * DAY_MS);
  const written: NewFields = {
    id,
    title,
    type: 'AT',
    slug: slugOf(title),
    negative: flagAt(fields, 'negative') ?? valueAt(fields, 'negative'),
    level: textAt(sibling?.fields, 'level') ?? 'system',
    scope: mapAt(sibling?.fields, 'scope'),
    status: 'draft',
    verifies: [valueAt(fields, 'verifies') ?? []].flat(),
    tz_text: valueAt(fields, 'tz-text'),
    'tz-version': version,
    generator: provenanceOf(generation),
    automation: {
      status: 'manual-pending',
      kind: 'dynamic',
      'manual-pending-until': deadline.toISOString().slice(0, 10),
      'manual-pending-reason': 'Generated from the contract and not yet automated',
    },
  };
  return {
    path: `${folderFor(subject, 'at', sibling)}${id}.md`,
    text: `---\n${writeBlock(written, '  ').join('\n')}\n---\n${body}`,
  };
}
