import { heightOf, HOLD, type Hold, type Strip } from './strip';

export function paginate(strips: readonly Strip[], height: number): Strip[][] {
  const pages: Strip[][] = [];
  for (let start = 0; start < strips.length;) {
    const { isGap, head = [] } = strips[start] ?? {};
    const end = isGap ? start + 1 : endOfPage(strips, start, height - heightOf(head));
    if (!isGap) pages.push([...head, ...strips.slice(start, end)]);
    start = end;
  }
  return pages;
}

/** The last of the weakest holds that fit. A page takes at least one strip. */
function endOfPage(strips: readonly Strip[], start: number, room: number): number {
  let best: { end: number; hold: Hold } = { end: start + 1, hold: HOLD.firm };
  let [used, end] = [0, start + 1];
  for (let at = start, strip = strips[at]; strip; strip = strips[++at]) {
    if (strip.startsPage && at > start) break;
    used += strip.height;
    if (strip.isGap) continue;
    if (used > room) return best.end;
    end = at + 1;
    if (strip.hold <= best.hold) best = { end, hold: strip.hold };
  }
  return end;
}
