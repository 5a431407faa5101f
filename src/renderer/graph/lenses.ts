import { CircleDashed, CornerDownRight, History, Minus, ShieldOff, Unlink } from 'lucide-react';
import type { Lens } from '../../main/api/views';
import { number } from '../words/format';
import type { Look } from '../words/states';
import type { Marks } from './scene';
import type { Trace } from './trace';
import { lineage, type Tree } from './tree';

export const LENSES: { lens?: Lens; label: string; hit?: Look }[] = [
  { label: 'Results' },
  { lens: 'gaps', label: 'Gaps', hit: { label: 'Gap', tone: 'violet', icon: CircleDashed } },
  { lens: 'stale', label: 'Stale', hit: { label: 'Stale', tone: 'amber', icon: History } },
  {
    lens: 'red-history',
    label: 'Red history',
    hit: { label: 'Never seen to fail', tone: 'orange', icon: ShieldOff },
  },
  { lens: 'suspect', label: 'Suspect links', hit: { label: 'Suspect link', tone: 'amber', icon: Unlink } },
];

export const BELOW: Look = { label: 'Further down', tone: 'blue', icon: CornerDownRight };
/** Not green: a lens that finds nothing proves nothing. */
export const CLEAR = {
  label: 'Nothing found',
  tone: 'grey',
  icon: Minus,
  meaning: 'This lens finds nothing here.',
} as const;

export function marksOf(
  lens: Lens,
  hits: { key: string; reason: string }[],
  trace: Trace,
  tree: Tree,
): Marks {
  const look = LENSES.find((one) => one.lens === lens)?.hit ?? CLEAR;
  const reasons = new Map(hits.map(({ key, reason }) => [key, reason]));
  const counts = new Map<string, number>();
  for (const key of reasons.keys()) {
    const above = new Set([key, ...lineage(tree.parents, key)]);
    for (const lower of above) for (const { to } of trace.up.get(lower) ?? []) above.add(to);
    for (const upper of above) counts.set(upper, (counts.get(upper) ?? 0) + 1);
  }
  return {
    links: [],
    lookOf(key) {
      const [meaning, count] = [reasons.get(key), counts.get(key)];
      if (meaning !== undefined) return { ...look, meaning };
      return count
        ? { ...BELOW, label: `${number(count)} below`, meaning: `${look.label}, further down.` }
        : CLEAR;
    },
  };
}
