import { useState } from 'react';
import type { SinceGreen } from '../../main/api/views';
import { FileDiff } from '../code/FileDiff';
import { compareWith } from '../compare/store';
import { Dialog } from '../ui/Dialog';
import { Section } from '../ui/Section';
import { Some } from '../ui/Some';
import { dateTime } from '../words/format';

export function SinceGreenSection({ since, isUnlinked }: { since?: SinceGreen; isUnlinked: boolean }) {
  return (
    <Section title="Since it was last green">
      {since ? (
        <Changes since={since} isUnlinked={isUnlinked} />
      ) : (
        <p className="muted">No pass of it on a commit is on record, so there is nothing to compare with.</p>
      )}
    </Section>
  );
}

/** No pass of an unlinked test is recorded, so it may not even have existed then. */
function Changes({
  since: { commit, date, commits, files },
  isUnlinked,
}: {
  since: SinceGreen;
  isUnlinked: boolean;
}) {
  const [file, setFile] = useState<string>();
  const short = commit.slice(0, 7);
  return (
    <>
      <p>
        {isUnlinked ? 'It passed, or did not exist yet,' : 'It passed'} on <code>{short}</code>,{' '}
        {dateTime(date)}.{' '}
        {files ? (
          <button type="button" className="link" onClick={() => compareWith(commit)}>
            Compare the artifacts
          </button>
        ) : (
          'That commit is not in the history of this branch.'
        )}
      </p>
      {files?.length === 0 && <p className="muted">No file has changed, so look at its surroundings.</p>}
      <Some items={files ?? []}>
        {(path) => (
          <button type="button" className="row mono" title={path} onClick={() => setFile(path)}>
            <span className="truncate">{path}</span>
          </button>
        )}
      </Some>
      <Some items={commits ?? []}>
        {(one) => (
          <p className="hint file-line">
            <span className="mono">{one.commit.slice(0, 7)}</span> {one.subject} · {one.author}
          </p>
        )}
      </Some>
      {file !== undefined && (
        <Dialog title={`Since ${short}`} onDismiss={() => setFile(undefined)}>
          <div className="failure-diff">
            <FileDiff file={file} revision={commit} />
          </div>
        </Dialog>
      )}
    </>
  );
}
