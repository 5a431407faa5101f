import type { AmendmentReading, Change, ImportView, TableReading } from '../../api/operations/exchange';
import { counted } from '../../api/phrasing';
import { oneLine } from './run';
import { indented, inert, style } from './style';

const MOST_ENTRIES = 10;
const LINE = 96;

const short = (text: string) => {
  const line = oneLine(text);
  return line.length > LINE ? `${line.slice(0, LINE - 1)}…` : line;
};

export function importText(view: ImportView): string[] {
  const {
    format,
    id,
    title,
    file,
    updates,
    entries,
    changes,
    leftOut,
    notes,
    table,
    amendment,
    written,
    unchanged,
  } = view;
  const listing = entries
    .slice(0, MOST_ENTRIES)
    .map((one) => `  ${style.bold(inert(one.id))}  ${short(one.text || one.title)}`);
  const more = entries.length - listing.length;
  const parts = [
    [
      `${style.bold(inert(id))}${title === id ? '' : `  ${oneLine(title)}`}`,
      `Read from ${format}: ${view.summary}.`,
    ],
    table ? tableText(table) : [],
    updates || written || amendment
      ? []
      : [...listing, ...(more > 0 ? [`  … and ${more} more; --json lists them all`] : [])],
    amendment ? amendmentText(amendment) : [],
    changes.flatMap(changeText),
    notes.map((note) => `${style.yellow('note:')} ${inert(note)}`),
    leftOut.length > 0
      ? ['Left out:', ...leftOut.map((what) => `  - ${inert(what)}`)]
      : ['Nothing was left out.'],
    [
      unchanged
        ? `${inert(file)} says all this already.`
        : written
          ? `${updates ? 'Updated' : 'Wrote'} ${inert(file)}. "tracebench worksheet" lists what has no test yet.`
          : `Nothing was written. Without --dry-run, it ${updates ? 'updates' : 'writes'} ${inert(file)}.`,
    ],
  ];
  return parts.filter((lines) => lines.length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}

const tableText = ({ sheet, headerRow, columns }: TableReading): string[] => [
  `Headers in row ${headerRow}${sheet ? ` of "${inert(sheet)}"` : ''}. To correct a guess, give --column HEADER=ROLE.`,
  ...columns.map(
    ({ letter, header, role }) => `  ${letter.padEnd(2)} ${oneLine(header)} → ${style.bold(role)}`,
  ),
];

const amendmentText = ({ contract, points, lacks, affected }: AmendmentReading): string[] => [
  `It amends ${inert(contract)}:`,
  ...points.flatMap(({ number, text, mentions, amends }) => {
    const open = mentions.filter((one) => !amends.includes(one));
    const said = [
      amends.length > 0 && `amends ${amends.join(', ')}`,
      open.length > 0 && `mentions ${open.join(', ')}, which you have not confirmed`,
    ];
    return [
      `  ${style.bold(inert(number))}  ${short(text)}`,
      ...said.flatMap((line) => (line ? indented(line, 6) : [])),
    ];
  }),
  ...(affected.length > 0 ? [`The results of ${counted(affected.length, 'trial')} go stale.`] : []),
  ...(lacks.length > 0 ? [`To import it, give ${lacks.map((name) => `--${name}`).join(', ')}.`] : []),
];

const changeText = ({ fate, id, was, before, after }: Change): string[] => [
  `${style.bold(inert(id))} ${fate}${was ? `, was ${inert(was)}` : ''}`,
  ...(fate === 'renumbered'
    ? []
    : [
        ...(before
          ? inert(before)
              .split('\n')
              .map((line) => style.red(`  - ${line}`))
          : []),
        ...(after
          ? inert(after)
              .split('\n')
              .map((line) => style.green(`  + ${line}`))
          : []),
      ]),
];
