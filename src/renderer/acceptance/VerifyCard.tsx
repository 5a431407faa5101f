import { useState } from 'react';
import type { Verification } from '../../main/api/operations/reports';
import { base64Of } from '../engine/base64';
import { useAction } from '../engine/useAction';
import { FileButton } from '../ui/FileButton';
import { FailureNote } from '../ui/Notice';
import { Badge } from '../ui/Status';
import { dateTime, plural } from '../words/format';
import { VERDICTS } from '../words/verdicts';
import { OUTCOMES, RELEASE } from './words';

export function VerifyCard() {
  const action = useAction();
  const [found, setFound] = useState<Verification>();
  async function verify([file]: File[]) {
    if (!file) return;
    const reply = await action.call('pack.verify', { name: file.name, base64: await base64Of(file) });
    setFound(reply.ok ? reply.value : undefined);
  }
  return (
    <section className="card padded stack" aria-label="Verify">
      <header className="inline">
        <div className="grow">
          <h2>Verify a pack</h2>
          <p className="muted">
            Checks every file against the manifest, and recomputes the verdict from the evidence in the pack.
          </p>
        </div>
        <FileButton label="Choose a pack…" accept=".zip" onChoose={verify} />
      </header>
      <FailureNote failure={action.failure} />
      {found && <Findings found={found} />}
    </section>
  );
}

function Findings({ found }: { found: Verification }) {
  const { intact, verdict, statedVerdict, attestedQg2, disagreements = [] } = found;
  const rows = Object.entries({
    Pack: `${found.project}, ${found.edition} edition, ${dateTime(found.createdAt)}`,
    Altered: found.altered.join('\n'),
    Missing: found.missing.join('\n'),
    Added: found.added.join('\n'),
    Misstated: disagreements
      .map(
        (one) =>
          `${one.clause}: “${OUTCOMES[one.stated].label}”, but the evidence gives “${OUTCOMES[one.found].label}”`,
      )
      .join('\n'),
    'Release gate': `${found.restsOnVendor ? 'On the vendor’s own tests, which are not in the pack, it is' : 'Recomputed as'} ${RELEASE[verdict].label}.${verdict === statedVerdict ? '' : ` The pack states that it is ${RELEASE[statedVerdict].label}.`}`,
    Attested:
      found.attested &&
      `The vendor’s word is taken for ${plural(found.attested.length, 'condition')} of the gate.`,
    'Open defects': found.openDefects?.toString(),
    'QG-2': attestedQg2 && `The vendor attests that it is ${RELEASE[attestedQg2].label}.`,
    Manifest: found.manifestSha256,
  });
  return (
    <div className="stack tight" role="status">
      <p>
        {/* Not green, which would read as the verdict. */}
        <Badge
          look={
            intact
              ? { ...VERDICTS.pass, tone: 'grey', label: 'Intact' }
              : { ...VERDICTS.fail, label: 'Not intact' }
          }
        />
      </p>
      <dl className="facts observed">
        {rows.map(
          ([label, text]) => text && [<dt key={label}>{label}</dt>, <dd key={`${label} text`}>{text}</dd>],
        )}
      </dl>
    </div>
  );
}
