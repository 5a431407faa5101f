import { generationRecord } from '../../core/authoring/generation';
import { dated } from '../records/dated';
import type { RecordsFolder } from '../records/folder';

export const generations = dated('generations', 'generation', generationRecord);

/** Regeneration is a cause to retire an AT (RENAR §9.19.4), unless it swaps out one that fails today's contract. */
export const retiredByRegeneration = (folder: RecordsFolder): { id: string; key: string }[] =>
  generations.read(folder).records.flatMap(({ retired }) => retired.filter(({ evaded }) => !evaded));
