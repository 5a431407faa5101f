import type { Survey } from '../../main/api/operations/guide';
import type { SuiteView } from '../../main/api/operations/setup';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { DraftFiles } from '../setup/DraftDialog';
import { Explained } from '../ui/Explained';
import { FailureNote, Note } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { plural } from '../words/format';

export function Tests({ survey: { tests }, suites }: { survey: Survey; suites?: SuiteView[] }) {
  const action = useAction();
  const { data: draft, failure } = useQuery('testing.draft', suites?.length === 0 ? {} : null);
  if (suites?.length)
    return (
      <p>
        {plural(tests, 'test')}, run as {[...new Set(suites.map(({ file }) => file))].join(' and ')} says.
      </p>
    );
  if (failure)
    return (
      <Note>
        <Explained>{`${failure.message} ${failure.next}`}</Explained>
      </Note>
    );
  if (!draft) return null;
  return (
    <>
      <div className="inline">
        <p className="grow">
          Found {plural(tests, 'test')} for{' '}
          {[...new Set(draft.suites.map(({ runner }) => runner))].join(' and ')}. This draft says how to run
          them. Nothing runs until you allow it.
        </p>
        <WriteButton disabled={action.busy} onClick={() => void action.call('testing.init', {})}>
          Write the draft
        </WriteButton>
      </div>
      <DraftFiles needs={draft.needs} files={draft.files} />
      <FailureNote failure={action.failure} />
    </>
  );
}
