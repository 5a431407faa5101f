import type { Problems } from '../criteria';

export const CITED_PROBLEMS = {} satisfies Problems;
