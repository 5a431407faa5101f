import type { DraftStart, RatificationView } from '../../api/views';
import { indented, inert, style } from './style';

export const draftText = ({ summary, clarity }: NonNullable<DraftStart['proposal']>): string[] => [
  ...summary.map(inert),
  '',
  ...clarity.map(
    ({ question, clear, why }) =>
      `${clear ? style.green('yes') : style.yellow('no ')}  ${question} ${style.dim(inert(why))}`,
  ),
  '',
];

export const blockersText = ({ id, blockers }: RatificationView): string[] => [
  `${inert(id)} cannot be ratified yet:`,
  ...blockers.flatMap(({ file, line, message, next }) =>
    indented(`${file ?? ''}:${line ?? 1}: ${message} ${next}`, 2),
  ),
];

/** The statement comes first, then the open questions, and only then the choice. */
export const ratificationText = ({ file, statement, openQuestions }: RatificationView): string[] => [
  style.bold('Binding statement'),
  inert(statement),
  '',
  style.bold('Open questions'),
  ...(openQuestions.length > 0
    ? openQuestions.map(({ text, line }) => inert(`${file}:${line}: ${text}`))
    : ['None.']),
  '',
];
