import { useMemo } from 'react';
import type { Personal, SpotCheckPick } from '../../main/api/views';
import { select } from '../state/navigation';
import { keep, usePersonal } from '../state/personal';
import { projectStore } from '../state/projectStore';
import { BLANK_DRAFT, type Draft } from './review';

interface SpotCheckState {
  tab: 'sample' | 'findings' | 'history';
  reviewer?: string;
  /** The file of the record that was just written. */
  recorded?: string;
}

export const useSpotCheck = projectStore<SpotCheckState>({ tab: 'sample' });

type Progress = NonNullable<Personal['spotCheck']>;

/** The seed, the test under review and the answers so far. They are kept on disk, so a spot-check can be resumed. */
export const useProgress = () => usePersonal(({ spotCheck }) => spotCheck);

export const setProgress = (change: Partial<Progress>) =>
  keep({ spotCheck: { ...usePersonal.getState().spotCheck, ...change } });

/** Answers outlive a redraw, but not a change of their test. The words of its issue stay. */
function draftOf(drafts: Progress['drafts'], { key, fingerprint }: SpotCheckPick): Draft {
  const [, kept] = drafts.find(([own]) => own === key) ?? [];
  return kept?.fingerprint === fingerprint ? kept : { ...BLANK_DRAFT, issue: kept?.issue ?? '' };
}

export function useDrafts(sample: readonly SpotCheckPick[]): ReadonlyMap<string, Draft> {
  const { drafts } = useProgress();
  return useMemo(() => new Map(sample.map((pick) => [pick.key, draftOf(drafts, pick)])), [drafts, sample]);
}

export function editDraft(pick: SpotCheckPick, change: (draft: Draft) => Partial<Draft>) {
  const { drafts } = usePersonal.getState().spotCheck;
  const draft = draftOf(drafts, pick);
  const next = { ...draft, ...change(draft), fingerprint: pick.fingerprint };
  setProgress({ drafts: [...new Map(drafts).set(pick.key, next)] });
}

export function finishSpotCheck(recorded: string) {
  useSpotCheck.setState({ tab: 'history', recorded });
  keep({ spotCheck: { drafts: [] } });
}

export function review(key: string) {
  setProgress({ current: key });
  select(key);
}
