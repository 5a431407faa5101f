import { FileCheck, FileClock, FileQuestion } from 'lucide-react';
import type { AuthoringView } from '../../main/api/operations/authoring';
import { Headline } from '../ui/Headline';
import { Note } from '../ui/Notice';
import { number, plural } from '../words/format';
import type { Look } from '../words/states';
import { BindButton } from './BindButton';
import { LeftToDo } from './LeftToDo';
import { useAuthoring } from './store';
import { Ways } from './Ways';

/** Being current is no pass, so it is never green. */
function lookOf({ tests, untested, remaining: { regenerate } }: AuthoringView): Look {
  if (tests.length === 0) return { label: 'No acceptance tests yet', tone: 'grey', icon: FileQuestion };
  if (regenerate.length > 0) {
    const label = `${number(regenerate.length)} of ${plural(tests.length, 'AT')} behind the contract`;
    return { label, tone: 'amber', icon: FileClock };
  }
  if (untested.length > 0)
    return { label: `${plural(untested.length, 'clause')} without an AT`, tone: 'amber', icon: FileQuestion };
  return { label: 'No AT is behind the contract', tone: 'grey', icon: FileCheck };
}

/** Where the ATs stand against the contract, and the ways to have new ones written. */
export function Standing({ view }: { view: AuthoringView }) {
  const done = useAuthoring((authoring) => authoring.done);
  const look = lookOf(view);
  const summary = `Revision ${view.tzVersion ?? ''} · ${plural(view.clauses, 'clause')} to cover · ${plural(view.tests.length, 'AT')} in force`;
  return (
    <div className="page stack">
      <Headline look={look} title={look.label} summary={summary}>
        {view.tests.length > 0 && view.remaining.bind.length === 0 && <BindButton view={view} />}
      </Headline>
      {done && <Note>{done}</Note>}
      <LeftToDo view={view} />
      <Ways generator={view.generator} />
    </div>
  );
}
