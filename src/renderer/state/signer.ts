import { useQuery } from '../engine/useQuery';
import { projectStore } from './projectStore';

const useTyped = projectStore<{ name?: string }>({});

export const setSigner = (name: string) => useTyped.setState({ name });

/** The name that goes on a record: the one typed last, or else git's. */
export function useSigner(): string {
  const user = useQuery('workspace.get', {}).data?.user;
  return useTyped(({ name }) => name) ?? user ?? '';
}
