import { useState } from 'react';
import type { CheckRow, CriterionRow } from '../../main/api/views';
import { RunButton } from '../run/RunButton';
import { inspect } from '../state/navigation';
import { StateIcon } from '../ui/Status';
import { WriteButton } from '../ui/WriteButton';
import { dateTime, place } from '../words/format';
import { BASES } from '../words/states';
import { SensorsDialog } from '../yoke/SensorsDialog';
import { SignOffButton } from './SignOffButton';

export function CriterionDetail({ row }: { row: CriterionRow }) {
  const { key, id, title, checks, awaits, missing, sensors, status, met } = row;
  const [choosing, setChoosing] = useState(false);
  return (
    <section className="criterion-detail stack tight" aria-label={`Criterion ${id}`} tabIndex={0}>
      <div className="inline">
        <h2 className="grow">{title}</h2>
        {sensors && <WriteButton onClick={() => setChoosing(true)}>Choose sensors…</WriteButton>}
        {checks.some(({ kind }) => kind !== 'manual') && <RunButton test={key}>Run its checks</RunButton>}
        <button type="button" className="button" onClick={() => inspect(key)}>
          Inspect
        </button>
      </div>
      <p className="hint">
        <span className="mono">{place(row)}</span>
        {status === 'pass' && !met && ' · Its file says that it passes, which is not evidence.'}
      </p>
      {missing.map(({ text, next }) => (
        <p key={text}>
          <strong>{text}</strong> <span className="muted">{next}</span>
        </p>
      ))}
      <ul className="some">
        {[...awaits, ...checks].map((check) => (
          <CheckLine key={check.key} check={check} />
        ))}
      </ul>
      {choosing && sensors && (
        <SensorsDialog criterion={row} sensors={sensors} onClose={() => setChoosing(false)} />
      )}
    </section>
  );
}

function CheckLine({ check: { key, id, kind, binding, state, basis, date } }: { check: CheckRow }) {
  return (
    <li className="inline">
      <button type="button" className="row grow" onClick={() => inspect(key)}>
        <StateIcon state={state} />
        <span className="id">{id}</span>
        <span className={kind === 'manual' ? 'truncate grow' : 'truncate grow mono'}>
          {binding.replace(/^- /, '').replaceAll('\n- ', ' · ')}
        </span>
        {date && <span className="hint">{dateTime(date)}</span>}
        {basis && <span className="tag">{BASES[basis].label}</span>}
      </button>
      {kind === 'manual' && <SignOffButton check={{ key, id }} task={binding} />}
    </li>
  );
}
