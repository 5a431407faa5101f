import type { ReactNode } from 'react';
import { useReadOnlyReason } from '../compare/travel';

interface Props {
  primary?: boolean;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children: ReactNode;
}

/** A button that changes the project, and so rests while a revision is shown. */
export function WriteButton({ primary, disabled, onClick, children }: Props) {
  const readOnly = useReadOnlyReason();
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      className={primary ? 'button primary' : 'button'}
      disabled={disabled === true || readOnly !== undefined}
      title={readOnly}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
