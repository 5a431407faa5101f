import { useState } from 'react';
import type { Survey } from '../../main/api/operations/guide';
import type { WorkspaceView } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { RadioField } from '../ui/Fields';
import { FailureNote } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { FolderField } from '../welcome/FolderField';
import { showGuide } from './store';

export type Place = 'here' | 'apart';

interface Props {
  survey: Survey;
  workspace: WorkspaceView;
  place: Place;
  onChange: (place: Place) => void;
}

const PLACES = [
  ['here', 'In this repository'],
  ['apart', 'In a separate folder, leaving the repository untouched'],
] as const;

export function Home({ survey: { looksAt, apart }, workspace, place, onChange }: Props) {
  const action = useAction();
  const [path = apart, setPath] = useState<string>();
  if (apart === undefined || path === undefined)
    return (
      <p>
        In <code>{workspace.path}</code>.
        {looksAt.length > 0 && ` It looks at ${looksAt.join(', ')}, and writes nothing there.`}
      </p>
    );

  async function move(to: string) {
    const reply = await action.call('guide.keep-apart', { path: to });
    if (reply.ok) showGuide(reply.value.path);
  }
  return (
    <>
      <RadioField label="Where to keep this work" options={PLACES} value={place} onChange={onChange} />
      {place === 'apart' && (
        <FolderField label="Folder" value={path} onChange={setPath}>
          <WriteButton primary disabled={action.busy || !path.trim()} onClick={() => void move(path.trim())}>
            Work there
          </WriteButton>
        </FolderField>
      )}
      <FailureNote failure={action.failure} />
    </>
  );
}
