import type { CriteriaView, CriterionRow, UnitView } from '../../api/views';
import { oneLine } from './run';
import { indented, stateText, style } from './style';

export function criteriaText({ tally, criteria, unreadable }: CriteriaView): string[] {
  if (criteria.length + unreadable.length === 0)
    return ['No criteria were found here. "tracebench init" looks for what could be brought in.'];
  const rows = criteria.flatMap((row, at) => [
    ...(row.group === criteria[at - 1]?.group ? [] : [style.bold(oneLine(row.group))]),
    ...criterionText(row),
  ]);
  const unread = unreadable.map(({ file, line, message, fix }) =>
    style.yellow(oneLine(`${file}:${line}: ${message} ${fix}`)),
  );
  return [...rows, ...unread, '', `${tally}.`];
}

function criterionText({ id, title, live, status, state, checks, missing, exempt }: CriterionRow): string[] {
  const mark = live ? stateText(state, 13) : style.dim((status ?? 'not in force').padEnd(13));
  return [
    `  ${mark}  ${style.bold(oneLine(id))}  ${oneLine(title)}`,
    ...checks.flatMap(({ kind, binding, result, basis, stale }) => {
      const notes = [result, basis, stale && 'stale'].filter(Boolean).join(', ');
      return indented(`${kind}: ${oneLine(binding)} → ${notes}`, 17).map(style.dim);
    }),
    ...(exempt ? indented(`nothing to test: ${exempt}`, 17).map(style.dim) : []),
    ...missing.flatMap(({ text, next }) => indented(`${text} ${next}`, 17).map(style.yellow)),
  ];
}

export function unitsText(units: UnitView[]): string[] {
  if (units.length === 0) return ['There is no plan under lyceum/plan/.'];
  return units.map(({ id, type, current, open, stale, gates }) => {
    const verdicts = gates.map(({ gate, verdict }) => `${gate}: ${verdict}`);
    const notes = open || current ? [...verdicts, ...(stale ? ['stale'] : [])] : ['closed'];
    return `${current ? '*' : ' '} ${type.padEnd(8)} ${style.bold(oneLine(id))}  ${notes.join(', ')}`;
  });
}
