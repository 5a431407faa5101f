import type { Draft } from '../../main/api/views';
import { projectStore } from '../state/projectStore';

/** After the summary comes the quick round, or the five rounds. */
export type Step = 'summary' | 'quick' | 1 | 2 | 3 | 4 | 5;

interface Yoke {
  /** The document shown for ratification. */
  document?: string;
  task?: string;
  /** By task, so that looking elsewhere loses no answer. */
  writing: Record<string, { step: Step; draft: Draft } | undefined>;
}

export const useYoke = projectStore<Yoke>({ writing: {} });

export const setWriting = (task: string, own: Yoke['writing'][string]) =>
  useYoke.setState(({ writing }) => ({ writing: { ...writing, [task]: own } }));
