import type { Span, Tone } from './model';

export const COLOURS = {
  text: '#1c1e24',
  muted: '#5a5f6b',
  heading: '#1d2b4a',
  rule: '#dcdfe5',
  strongRule: '#9aa0ad',
  shade: '#f3f4f7',
  paper: '#ffffff',
} as const;

/** `ink` is for words and reads well on `tint` and on paper; `solid` is for bars and swatches. */
export const TONES: Record<Tone, { ink: string; tint: string; solid: string }> = {
  passed: { ink: '#146c35', tint: '#e4f4e9', solid: '#2e9655' },
  witnessed: { ink: '#1b56b0', tint: '#e5eefc', solid: '#3b7ddd' },
  failed: { ink: '#b51f27', tint: '#fdebeb', solid: '#d63a41' },
  stale: { ink: '#7d5200', tint: '#fdf1d3', solid: '#e8a820' },
  untested: { ink: '#474c57', tint: '#e7e8ec', solid: '#858b98' },
  exempt: { ink: '#646975', tint: '#f6f7f9', solid: '#d9dce3' },
};

/** Nothing for a span that takes the colour of the text around it. */
export function inkOf({ tone, style }: Span): string | undefined {
  if (tone) return TONES[tone].ink;
  return style === 'muted' || style === 'struck' ? COLOURS.muted : undefined;
}
