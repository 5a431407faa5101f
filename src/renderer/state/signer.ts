import { projectStore } from './projectStore';

const useNames = projectStore<{ typed?: string; user?: string }>({});

export const setSigner = (typed: string) => useNames.setState({ typed });

export const setUser = (user: string | undefined) => useNames.setState({ user });

/** The name that goes on a record: the one typed last, or else git's. */
export const useSigner = (): string => useNames(({ typed, user }) => typed ?? user ?? '');
