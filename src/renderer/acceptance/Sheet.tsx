import { useState } from 'react';
import type { TrialSheet } from '../../main/api/operations/acceptance';
import { useQuery } from '../engine/useQuery';
import { WriteButton } from '../ui/WriteButton';
import { dateTime } from '../words/format';
import { ReasonDialog } from './ReasonDialog';

export function Sheet({
  sheet: { sheet, id, result, note, witness, by, at, screenshots, voided },
}: {
  sheet: TrialSheet;
}) {
  const [voiding, setVoiding] = useState(false);
  return (
    <div className="quote sheet stack tight">
      <div className="inline">
        <div className="grow">
          <p className={voided ? 'observed muted' : 'observed'}>
            <strong>{result === 'pass' ? 'Passed by hand.' : 'Failed by hand.'}</strong> {note}
          </p>
          <p className="hint">
            Performed by {by} before {witness}, {dateTime(at)}.
            {voided && ` Voided by ${voided.by}: ${voided.reason}`}
          </p>
        </div>
        {!voided && <WriteButton onClick={() => setVoiding(true)}>Void…</WriteButton>}
      </div>
      {screenshots.length > 0 && (
        <div className="inline wrap">
          {screenshots.map((name, index) => (
            <Screenshot key={name} name={name} alt={`Screenshot ${index + 1} of ${id}`} />
          ))}
        </div>
      )}
      {voiding && (
        <ReasonDialog
          title={`Void this sheet of ${id}`}
          verb="Void"
          destructive
          operation="trial.void"
          about={{ sheet, clearsFailure: true }}
          onClose={() => setVoiding(false)}
        >
          {`${result === 'fail' ? 'This clears a witnessed failure, and may let the release pass. ' : ''}It is for a sheet that was entered in error, which then counts for nothing but stays in the report with your reason. It cannot be undone.`}
        </ReasonDialog>
      )}
    </div>
  );
}

function Screenshot({ name, alt }: { name: string; alt: string }) {
  const { data } = useQuery('picture.get', { name });
  if (data === null)
    return (
      <span className="tag" data-tone="amber">
        {alt} is missing or was altered
      </span>
    );
  return data && <img className="screenshot" src={data} alt={alt} />;
}
