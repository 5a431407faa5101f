import type { WorksheetCheck, WorksheetRow } from '../../main/api/operations/worksheet';
import { usePlainKeys } from '../commands/usePlainKeys';
import { useReadOnlyReason } from '../compare/travel';
import { SignOffDialog } from '../criteria/SignOffButton';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { requestRun } from '../run/store';
import { Markdown } from '../ui/Markdown';
import { FailureNote, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { WriteButton } from '../ui/WriteButton';
import { FindDialog, MarkDialog, TrialDialog, UndoDialog } from './Dialogs';
import { LinkedChecks, taskOf } from './LinkedChecks';
import { ask, moveTo, nameOf, nextOpen, tick, untickAll, useWorksheet } from './store';
import { TestList } from './TestList';

interface Props {
  rows: WorksheetRow[];
  row: WorksheetRow;
  /** Those that a decision is for. */
  chosen: WorksheetRow[];
  by: string;
}

const awaitsRun = ({ trial, state }: WorksheetCheck) => !trial && (state === 'not-run' || state === 'stale');

export function ClaimPage({ rows, row, chosen, by }: Props) {
  const action = useAction();
  const readOnly = useReadOnlyReason();
  const dialog = useWorksheet((state) => state.dialog);
  const isTicked = useWorksheet(({ ticked }) => ticked.has(row.key));
  const found = useQuery('worksheet.suggest', { claim: row.key });
  const suggestions = found.pending ? [] : (found.data?.suggestions ?? []);
  const outdated = chosen.flatMap(({ checks }) =>
    checks.flatMap((check) => (check.outdated && check.link) || []),
  );
  const trials = row.checks.filter(({ trial }) => trial);
  const trial = trials.find(({ lack }) => lack) ?? trials[0];

  async function link(test: string) {
    if (!by.trim()) return document.querySelector<HTMLElement>('.worksheet-signer input')?.focus();
    if ((await action.call('worksheet.link', { claims: chosen.map(({ key }) => key), test, by })).ok)
      tick(chosen, false);
  }
  const revise = (ids: string[], withdraw: boolean) =>
    void action.call('worksheet.revise', { ids, withdraw, by });
  const close = () => ask();
  const finishOn = (next: WorksheetRow | undefined) => () => {
    moveTo(next);
    untickAll();
    close();
  };

  const decisions = [
    { key: 'F', label: 'Find a test…', act: () => ask('find'), applies: true },
    { key: 'M', label: 'Manual trial…', act: () => ask('trial'), applies: true },
    {
      key: 'N',
      label: 'Nothing to test…',
      act: () => ask('mark'),
      applies: true,
    },
    { key: 'C', label: 'Confirm', act: () => revise(outdated, false), applies: outdated.length > 0 },
    { key: 'S', label: 'Sign off…', act: () => ask('sign-off'), applies: trial !== undefined },
    {
      key: 'U',
      label: 'Take back…',
      act: () => ask('undo'),
      applies: chosen.some((one) => one.exemption ?? one.checks.some((check) => check.link)),
    },
    { key: 'R', label: 'Run all tests', act: () => void requestRun(), applies: row.checks.some(awaitsRun) },
  ].filter(({ applies }) => applies);

  /** The key may come before the list does. */
  async function linkSuggestion(at: number) {
    const reply = found.pending ? await action.call('worksheet.suggest', { claim: row.key }) : undefined;
    const test = (reply?.ok ? reply.value.suggestions : suggestions)[at];
    if (test) await link(test.location);
  }

  /** The dialog closes at once, so that the next keys are for the next clause. */
  function mark(rowsToMark: WorksheetRow[], reason: string) {
    finishOn(nextOpen(rows, chosen))();
    void action.call('worksheet.nothing-to-test', { ids: rowsToMark.map(({ key }) => key), reason, by });
  }

  usePlainKeys((key, event) => {
    const decision = decisions.find((one) => one.key === key);
    if (readOnly !== undefined || !(decision ?? /^[1-5]$/.test(key))) return;
    event.preventDefault();
    moveTo(row);
    if (decision) decision.act();
    else void linkSuggestion(Number(key) - 1);
  });

  return (
    <article className="page stack" aria-label={row.id}>
      <header className="stack tight">
        <div className="inline">
          <p className="hint grow truncate">{[row.document, ...row.sections].join(' › ')}</p>
          <button
            type="button"
            className="button small"
            aria-pressed={isTicked}
            onClick={() => tick([row], !isTicked)}
          >
            Tick
          </button>
        </div>
        <h2 className="worksheet-title">
          {row.number} {row.hasOwnTitle && row.title}
        </h2>
        <Markdown>{row.text || row.title}</Markdown>
        {row.amendments.map(({ id, text }) => (
          <div key={id} className="quote amendment">
            <p className="hint">Amended by {id}</p>
            <Markdown>{text}</Markdown>
          </div>
        ))}
      </header>
      <div className="inline wrap" role="group" aria-label="Decisions">
        {(chosen.length > 1 || chosen[0] !== row) && <strong>For {nameOf(chosen)}:</strong>}
        {decisions.map(({ key, label, act }) => (
          <WriteButton key={key} onClick={act}>
            {label} <kbd aria-hidden>{key}</kbd>
          </WriteButton>
        ))}
      </div>
      <FailureNote failure={action.failure ?? found.failure} />
      {row.exemption && (
        <Note>
          Nothing to test: {row.exemption.reason} ({row.exemption.by})
        </Note>
      )}
      {row.checks.length > 0 && <LinkedChecks checks={row.checks} onRemove={(id) => revise([id], true)} />}
      <Section title="Similar tests">
        <TestList tests={suggestions} linked={row.checks} onLink={link} />
        {!found.pending && (
          <p className="hint">
            {suggestions.length > 0
              ? 'Found by their words. None counts until you link it, and a link proves nothing until the test has run.'
              : found.data?.tests === 0
                ? 'No tests were found in the code.'
                : 'No test has these words in its name.'}
          </p>
        )}
      </Section>
      {dialog === 'find' && <FindDialog row={row} chosen={chosen} onLink={link} onClose={close} />}
      {dialog === 'trial' && <TrialDialog chosen={chosen} onDone={finishOn(row)} onClose={close} />}
      {dialog === 'mark' && <MarkDialog chosen={chosen} onMark={mark} onClose={close} />}
      {dialog === 'undo' && <UndoDialog chosen={chosen} onDone={finishOn(row)} onClose={close} />}
      {dialog === 'sign-off' && trial && <SignOffDialog check={trial} task={taskOf(trial)} onClose={close} />}
    </article>
  );
}
