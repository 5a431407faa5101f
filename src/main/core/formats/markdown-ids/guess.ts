import type { SourceFile } from '../format';
import type { IdSetting } from './settings';

/** `count` is how many requirements the setting would read, and `example` is one of their ids. */
export const guessIdSettings = (
  files: readonly SourceFile[],
): (IdSetting & { count: number; example: string })[] => files.flatMap(() => []);
