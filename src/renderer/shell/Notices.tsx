import { ShieldQuestionMark } from 'lucide-react';
import { useSaving } from '../engine/save-file';
import { refresh } from '../engine/status';
import { withConsent } from '../run/store';
import { usePersonal } from '../state/personal';
import { Note } from '../ui/Notice';

/** Browsing is free. This says why nothing has run, and leads to the commands. */
export function UntrustedButton() {
  const review = () => withConsent(() => Promise.resolve().then(refresh));
  return (
    <button
      type="button"
      className="button quiet"
      title="None of this project’s commands runs until you have read and allowed them."
      onClick={() => void review()}
    >
      <ShieldQuestionMark size={14} className="glyph" data-tone="amber" aria-hidden /> Not trusted yet
    </button>
  );
}

/** What goes wrong away from any view. */
export function StorageNotices() {
  const keeping = usePersonal(({ failure }) => failure);
  const saving = useSaving(({ problem }) => problem);
  return (
    <>
      {keeping && keeping.code !== 'cancelled' && (
        <Note tone="amber">
          Your unsaved text and views cannot be kept on disk. {keeping.message} {keeping.next}
        </Note>
      )}
      {saving && <Note tone="amber">{saving}</Note>}
    </>
  );
}
