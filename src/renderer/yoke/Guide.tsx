import { useState } from 'react';
import type { Draft, DraftStart, PushBack } from '../../main/api/views';
import { showCriteriaTab } from '../criteria/store';
import { useAction } from '../engine/useAction';
import { Dialog } from '../ui/Dialog';
import { FailureNote, Note } from '../ui/Notice';
import { WriteButton } from '../ui/WriteButton';
import { ROUNDS } from './rounds';
import { setWriting, useYoke, type Step } from './store';
import { Summary } from './Summary';

type Round = PushBack['round'];

interface Props {
  task: string;
  start: Omit<DraftStart, 'proposal'>;
  proposal: NonNullable<DraftStart['proposal']>;
}

const ALL: Round[] = [1, 2, 3, 4, 5];

export function Guide({ task, start, proposal }: Props) {
  const { step, draft } = useYoke(({ writing }) => writing[task]) ?? {
    step: 'summary',
    draft: proposal.draft,
  };
  const [pushBacks, setPushBacks] = useState<PushBack[]>([]);
  const [confirming, setConfirming] = useState(false);
  const action = useAction();
  const rounds = ALL.filter((round) => step === 'quick' || step === round);
  const isLast = step === 'quick' || step === 5;
  const edit = (changes: Partial<Draft>) => setWriting(task, { step, draft: { ...draft, ...changes } });
  function goTo(next: Step) {
    setPushBacks([]);
    setWriting(task, { step: next, draft });
  }

  async function proceed() {
    const reply = await action.call('draft.review', { task, draft });
    if (!reply.ok) return;
    const met = reply.value.pushBacks.filter(({ round }) => isLast || round === step);
    setPushBacks(met);
    const challenges = met.flatMap(({ challenge, message }) => (challenge ? message : []));
    if (met.length > 0) edit({ challenged: [...new Set([...draft.challenged, ...challenges])] });
    else if (!isLast) goTo((Number(step) + 1) as Round);
    else if (start.exists) setConfirming(true);
    else await write();
  }

  async function write() {
    const reply = await action.call('draft.write', { task, draft, overwrite: confirming });
    setConfirming(false);
    if (!reply.ok) return;
    setWriting(task, undefined);
    useYoke.setState({ document: task });
    showCriteriaTab('yoke');
  }

  if (step === 'summary')
    return <Summary proposal={proposal} onConfirm={(isClear) => goTo(isClear ? 'quick' : 1)} />;
  return (
    <>
      <header>
        <h2>{step === 'quick' ? 'Quick round' : `Round ${step} of 5: ${ROUNDS[step].title}`}</h2>
        <p className="hint">
          {step === 'quick'
            ? 'This is the whole draft. Accept it, or revise it here.'
            : ROUNDS[step].question}
        </p>
      </header>
      {rounds.map((round) => {
        const { title, Form } = ROUNDS[round];
        return (
          <section key={round} className="card method-card stack" aria-label={title}>
            {step === 'quick' && <h3>{title}</h3>}
            <Form draft={draft} catalogue={start.catalogue} edit={edit} />
          </section>
        );
      })}
      {pushBacks.length > 0 && (
        <Note tone="amber">
          {pushBacks.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </Note>
      )}
      <FailureNote failure={action.failure} />
      <div className="inline">
        <button
          type="button"
          className="button"
          onClick={() => goTo(step === 'quick' || step === 1 ? 'summary' : ((step - 1) as Round))}
        >
          Back
        </button>
        {step === 'quick' && (
          <button type="button" className="button" onClick={() => goTo(1)}>
            Take the five rounds
          </button>
        )}
        <WriteButton primary disabled={action.busy} onClick={() => void proceed()}>
          {isLast ? 'Write the draft' : 'Next'}
        </WriteButton>
      </div>
      {confirming && (
        <Dialog
          title="Overwrite the document?"
          onDismiss={() => setConfirming(false)}
          confirm={
            <button type="button" className="button destructive" onClick={() => void write()}>
              Overwrite
            </button>
          }
        >
          <p>
            <code>{start.file}</code> exists already. It is replaced by this draft, which needs ratifying.
          </p>
        </Dialog>
      )}
    </>
  );
}
