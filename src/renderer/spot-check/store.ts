import { useMemo } from 'react';
import type { Personal } from '../../main/api/views';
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

/** By key. They outlive a redraw, so no answer is lost by it. */
export function useDrafts(): ReadonlyMap<string, Draft> {
  const { drafts } = useProgress();
  return useMemo(() => new Map(drafts), [drafts]);
}

export function editDraft(key: string, change: (draft: Draft) => Partial<Draft>) {
  const drafts = new Map(usePersonal.getState().spotCheck.drafts);
  const draft = drafts.get(key) ?? BLANK_DRAFT;
  setProgress({ drafts: [...drafts.set(key, { ...draft, ...change(draft) })] });
}

export function finishSpotCheck(recorded: string) {
  useSpotCheck.setState({ tab: 'history', recorded });
  keep({ spotCheck: { drafts: [] } });
}

export function review(key: string) {
  setProgress({ current: key });
  select(key);
}
