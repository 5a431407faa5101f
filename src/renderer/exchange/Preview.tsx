import type { Change, ImportView } from '../../main/api/operations/exchange';
import { Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { counted, number } from '../words/format';

const MOST_SHOWN = 500;

const TONES = { added: 'blue', changed: 'amber', renumbered: 'grey', removed: 'red' } as const;

export function Preview({
  view: { entries, changes, updates, unchanged, amendment, leftOut, notes, id },
}: {
  view: ImportView;
}) {
  const more = (updates ? changes : entries).length - MOST_SHOWN;
  const rest = more > 0 && <li className="hint">And {number(more)} more.</li>;
  return (
    <>
      {updates && changes.length === 0 && (
        <Note>
          {unchanged ? `${id} says all this already.` : `No clause or requirement of ${id} changes.`}
        </Note>
      )}
      {changes.length > 0 && (
        <Section title={counted('Changes', changes.length)}>
          <ul className="import-list" tabIndex={0} aria-label="Changes">
            {changes.slice(0, MOST_SHOWN).map((change) => (
              <ChangeLine key={`${change.fate} ${change.id}`} {...change} />
            ))}
            {rest}
          </ul>
        </Section>
      )}
      {!updates && !amendment && (
        <ul className="import-list" tabIndex={0} aria-label="What was read">
          {entries.slice(0, MOST_SHOWN).map((entry, at) => (
            <li key={at}>
              <span className="id truncate">{entry.id}</span>
              {entry.heading ? (
                <strong>{entry.title}</strong>
              ) : (
                <span className="truncate">{entry.text || entry.title}</span>
              )}
            </li>
          ))}
          {rest}
        </ul>
      )}
      {notes.length > 0 && (
        <Note tone="amber">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Note>
      )}
      <Section title={counted('Left out', leftOut.length)}>
        {leftOut.length === 0 && <p className="muted">Nothing.</p>}
        <ul className="bullets">
          {leftOut.map((what) => (
            <li key={what}>{what}</li>
          ))}
        </ul>
      </Section>
    </>
  );
}

const ChangeLine = ({ fate, id, was, before, after }: Change) => (
  <li>
    <span className="id truncate">{id}</span>
    <div className="import-change">
      <span className="tag" data-tone={TONES[fate]}>
        {fate}
        {was && `, was ${was}`}
      </span>
      {before && <del>{before}</del>}
      {after && <span className={fate === 'renumbered' ? 'muted truncate' : undefined}>{after}</span>}
    </div>
  </li>
);
