const UNIT_MS: Record<string, number> = {
  d: 86_400_000,
  h: 3_600_000,
  m: 60_000,
  s: 1000,
  ms: 1,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ns: 1e-6,
};
const TERM = /(\d+(?:\.\d*)?|\.\d+)([nuµμm]?s|[mhd])/gy;

/** Milliseconds, from a Go duration (with days too) or a number of seconds. Undefined unless it is above zero. */
export function parseDuration(text: string): number | undefined {
  const duration = text.replace(/(?<=[a-z])\s+|(?<!\s)\s+(?=[a-z])/g, '').replace(/^[\d.]+$/, '$&s');
  const terms = [...duration.matchAll(TERM)];
  const total = terms.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
  return total >= 1 && terms.map(([term]) => term).join('') === duration ? Math.round(total) : undefined;
}
