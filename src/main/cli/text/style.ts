import { isatty } from 'node:tty';
import { createColors } from 'picocolors';
import type { Finding, NodeView, Severity, State } from '../../api/views';

export const style = createColors(isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');

const STATE_MARKS: Record<State, [mark: string, colour: (text: string) => string]> = {
  failed: ['✗ failed', style.red],
  flaky: ['≈ flaky', style.red],
  missing: ['? missing', style.yellow],
  untested: ['○ untested', style.yellow],
  'not-run': ['· not run', style.dim],
  skipped: ['» skipped', style.yellow],
  stale: ['~ stale', style.yellow],
  unconfirmed: ['? unconfirmed', style.yellow],
  witnessed: ['◉ witnessed', style.blue],
  passed: ['✓ passed', style.cyan],
  proved: ['✓ proved', style.green],
  none: ['', style.dim],
};

export function stateText(state: State, width = 0): string {
  const [mark, colour] = STATE_MARKS[state];
  return colour(mark.padEnd(width));
}

const STATE_WIDTH = Math.max(...Object.values(STATE_MARKS).map(([mark]) => mark.length));

/** A repository's text must not be able to move the cursor or recolour the terminal. */
export const inert = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '');

export const indented = (text: string, by: number): string[] =>
  inert(text)
    .split('\n')
    .map((line) => `${' '.repeat(by)}${line}`.trimEnd());

export function nodeLine({ key, title, state, basis, suiteLevel, live }: NodeView, prefix = ''): string {
  const notes = [basis, suiteLevel && 'suite-level', !live && 'not in force'].filter(Boolean).join(', ');
  const name = `${style.bold(inert(key))}  ${inert(title)}`;
  return `${stateText(state, STATE_WIDTH)}  ${prefix}${name}${notes && style.dim(`  (${notes})`)}`;
}

export const severityText = (severity: Severity): string =>
  ({ error: style.red, warning: style.yellow, info: style.dim })[severity](severity);

export function findingLine({ file, line, severity, message, fix, rule }: Finding): string {
  return `${inert(file)}:${line}: ${severityText(severity)}: ${inert(`${message} ${fix}`)} ${style.dim(`[${rule}]`)}`;
}
