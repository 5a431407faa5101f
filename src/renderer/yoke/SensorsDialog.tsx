import { useState } from 'react';
import type { CriterionRow } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { CheckboxesField } from '../ui/Fields';
import { SignedDialog } from '../ui/SignedDialog';

interface Props {
  criterion: CriterionRow;
  sensors: NonNullable<CriterionRow['sensors']>;
  onClose: () => void;
}

export function SensorsDialog({ criterion, sensors, onClose }: Props) {
  const action = useAction();
  const [chosen, setChosen] = useState(sensors.chosen);
  async function sign(by: string) {
    if ((await action.call('sensors.choose', { id: criterion.key, sensors: chosen, by })).ok) onClose();
  }
  return (
    <SignedDialog
      title={`Sensors for ${criterion.id}`}
      verb="Choose"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <p className="quote">{criterion.title}</p>
      <p className="muted">
        Each sensor that you choose must pass. Choose those that would notice if this were broken.
      </p>
      <CheckboxesField label="Sensor pool" options={sensors.pool} value={chosen} onChange={setChosen} />
    </SignedDialog>
  );
}
