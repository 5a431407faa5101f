import { FolderSearch } from 'lucide-react';
import { useQuery } from '../engine/useQuery';
import { FindingButtons } from '../ui/FindingButtons';
import { Empty } from '../ui/Notice';

export function EmptyRevision({ name }: { name: string }) {
  const findings = useQuery('overview.get', {}).data?.findings ?? [];
  return (
    <Empty icon={FolderSearch} title={`No requirements at ${name}`}>
      <p>Open a later revision from the branch menu, or go back to the working tree.</p>
      <FindingButtons findings={findings} />
    </Empty>
  );
}
