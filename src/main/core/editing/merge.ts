import { diff3Merge } from 'node-diff3';

/** Puts two edits of one text together. Where they meet, both stay, between the marks that git would leave. */
export function mergeEdits(base: string, mine: string, theirs: string): { text: string; conflicts: number } {
  const regions = diff3Merge(mine.split('\n'), base.split('\n'), theirs.split('\n'), {
    excludeFalseConflicts: true,
  });
  const lines = regions.flatMap(({ ok = [], conflict }) =>
    conflict ? ['<<<<<<< yours', ...conflict.a, '=======', ...conflict.b, '>>>>>>> on disk'] : ok,
  );
  return { text: lines.join('\n'), conflicts: regions.filter(({ conflict }) => conflict).length };
}
