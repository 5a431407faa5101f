import { Select } from '../ui/Select';
import { useAcceptance } from './store';

const EDITIONS = [
  ['client', 'Client’s edition'],
  ['internal', 'Internal edition'],
] as const;

export function EditionSelect() {
  const edition = useAcceptance((state) => state.edition);
  return (
    <Select
      label="Edition"
      options={EDITIONS}
      value={edition}
      onChange={(chosen) => useAcceptance.setState({ edition: chosen })}
    />
  );
}
