import type { Suggestion, WorksheetRow } from '../../api/operations/worksheet';
import { oneLine } from './run';
import { indented, stateText, style } from './style';

type Row = WorksheetRow & { suggestions: Suggestion[] };

export function worksheetText(rows: Row[], all: WorksheetRow[]): string[] {
  if (all.length === 0)
    return ['There is no clause or requirement to map. "tracebench import" brings them in.'];
  const count = (wanted: WorksheetRow['progress']) =>
    all.filter(({ progress }) => progress === wanted).length;
  return [
    ...rows.flatMap((row, at) => [
      ...(row.document === rows[at - 1]?.document ? [] : [style.bold(oneLine(row.document))]),
      ...rowText(row),
    ]),
    '',
    `${count('linked')} linked, ${count('exempt')} with nothing to test, ${count('review')} to confirm, ${count('open')} open.`,
    ...(count('open') > 0
      ? ['A suggestion counts for nothing until you link it: "tracebench worksheet link CLAUSE --test TEST".']
      : []),
  ];
}

function rowText({ number, title, state, exemption, checks, suggestions }: Row): string[] {
  const mark = exemption ? style.dim('– not needed'.padEnd(13)) : stateText(state, 13);
  return [
    `  ${mark}  ${style.bold(oneLine(number))}  ${oneLine(title)}`,
    ...(exemption
      ? indented(`nothing to test: ${exemption.reason} (${exemption.by})`, 17).map(style.dim)
      : []),
    ...checks.flatMap(({ id, location, title: name, mappedBy, lack }) => [
      ...indented(
        `${mappedBy ? `${id}: ` : ''}${location ?? name}${mappedBy ? ` (mapped by ${mappedBy})` : ''}`,
        17,
      ).map(style.dim),
      ...(lack ? indented(`${lack.text} ${lack.next}`, 19).map(style.yellow) : []),
    ]),
    ...suggestions.flatMap(({ location }) => indented(`perhaps ${location}`, 17).map(style.dim)),
  ];
}
