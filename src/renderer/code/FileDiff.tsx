import { useQuery } from '../engine/useQuery';
import { Loaded } from '../ui/Notice';
import { DiffView } from './DiffView';

/** A file at a revision against the working tree. Without a revision, it is new. */
export function FileDiff({
  file,
  revision,
  repository,
}: {
  file: string;
  revision?: string;
  repository?: string;
}) {
  const before = useQuery('compare.file', revision === undefined ? null : { file, revision, repository });
  const after = useQuery('compare.file', { file });
  return (
    <Loaded query={revision === undefined ? { data: { text: null }, pending: false } : before}>
      {(old) => (
        <Loaded query={after}>{({ text }) => <DiffView file={file} before={old.text} after={text} />}</Loaded>
      )}
    </Loaded>
  );
}
