import { FolderSearch } from 'lucide-react';
import type { WorkspaceView } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { Explained } from '../ui/Explained';
import { FindingButtons } from '../ui/FindingButtons';
import { Empty } from '../ui/Notice';

const EXAMPLE = `---
id: SR-01
type: SR
title: Refuse an empty order
---

The shop MUST refuse an order with no items.`;

export function EmptyProject({ workspace }: { workspace: WorkspaceView }) {
  const findings = useQuery('overview.get', {}).data?.findings ?? [];
  if (workspace.revision)
    return (
      <Empty icon={FolderSearch} title={`No requirements at ${workspace.revision.name}`}>
        <p>Open a later revision from the branch menu, or go back to the working tree.</p>
        <FindingButtons findings={findings} />
      </Empty>
    );
  return (
    <div className="empty-project">
      <Empty icon={FolderSearch} title="No requirements here yet">
        <p>
          <Explained>
            Tracebench reads the criteria of Lyceum, corpus, flow and yoke, and RENAR artifacts: Markdown
            files like this one.
          </Explained>
        </p>
        <pre className="output">{EXAMPLE}</pre>
        <p>
          Save one anywhere in <code>{workspace.path}</code> and it appears at once. If they are elsewhere,
          switch branch, or close this project and open another folder or the demo.
        </p>
        <FindingButtons findings={findings} />
      </Empty>
    </div>
  );
}
