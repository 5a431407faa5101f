import { useEffect } from 'react';
import type { FailureData, Personal } from '../../main/api/views';
import { engine } from '../engine/connection';
import { projectStore } from './projectStore';

const WRITE_AFTER_MS = 200;

/** What this user has saved or left unfinished in this project. `project` is set once it has been read. */
export const usePersonal = projectStore<Required<Personal> & { project?: string; failure?: FailureData }>({
  views: [],
  queries: [],
  unsaved: [],
  spotCheck: { drafts: [] },
});

let waiting: { project: string; parts: Personal; typedIn: string[] } | undefined;

async function write() {
  const own = waiting;
  waiting = undefined;
  const reply = own && (await engine.call('personal.set', own));
  if (reply) usePersonal.setState({ failure: reply.ok ? undefined : reply.error });
}

/** Changes it at once, and on disk a moment later. `typedIn` are the files whose unsaved text this changes. */
export function keep(parts: Personal, typedIn: string[] = []) {
  const { project } = usePersonal.getState();
  usePersonal.setState(parts);
  if (project === undefined) return;
  if (!waiting) setTimeout(() => void write(), WRITE_AFTER_MS);
  waiting = {
    project,
    parts: { ...waiting?.parts, ...parts },
    typedIn: [...new Set([...(waiting?.typedIn ?? []), ...typedIn])],
  };
}

export function usePersonalOf(project: string) {
  useEffect(() => {
    let wanted = true;
    void engine.call('personal.get', {}).then((reply) => {
      if (wanted) usePersonal.setState(reply.ok ? { ...reply.value, project } : { failure: reply.error });
    });
    return () => {
      wanted = false;
      void write();
    };
  }, [project]);
}

/** A list of named things with this one in it, in place of any namesake. */
export const withNamed = <T extends { name: string }>(all: T[], one: T): T[] => [
  ...withoutNamed(all, one.name),
  one,
];

export const withoutNamed = <T extends { name: string }>(all: T[], name: string): T[] =>
  all.filter((one) => one.name !== name);
