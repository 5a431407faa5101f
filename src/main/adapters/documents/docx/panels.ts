/** The blocks that are drawn as one figure, and stay on one page. */
import { HeightRule, LeaderType, LineRuleType, Paragraph, TabStopType, TextRun, type Table } from 'docx';
import type { Block } from '../../../core/documents/model';
import { barOf, inRowsOf, partiesInRow } from '../../../core/documents/page';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { grid } from './grid';
import { fill, line } from './styles';
import { surelyFits, type Area } from './tables';
import { paragraph, runsOf, spacer, tab, type Element } from './text';
import { halfPoints, twips } from './units';

type Of<Kind> = Extract<Block, { kind: Kind }>;

const PADDING = { side: 14, top: 10 };
const NO_PADDING = { side: 0, top: 0 };

/** A label, and a line to write on after it. */
const blankOf = (label: string, width: number, keepNext = false) =>
  new Paragraph({
    style: 'Blank',
    keepNext,
    tabStops: [{ type: TabStopType.RIGHT, position: twips(width), leader: LeaderType.UNDERSCORE }],
    children: [...runsOf(`${label} `), tab()],
  });

export function verdictOf(area: Area, { tone, label, title, text }: Of<'verdict'>): Table {
  const { ink, tint, solid } = TONES[tone];
  const children = [
    new Paragraph({ style: 'Label', keepNext: false, children: runsOf(label, { color: ink }) }),
    new Paragraph({ style: 'Verdict', children: runsOf(title, { color: ink }) }),
    paragraph(text, 'Panel'),
  ];
  const row = {
    cantSplit: surelyFits(area, [text], [area.width]),
    cells: [{ shading: fill(tint), children }],
  };
  return grid([area.width], [row], { padding: PADDING, borders: { left: line(solid, 4) } });
}

export function formOf({ width }: Area, { label, options, lines }: Of<'form'>): Table {
  const inner = width - 2 * PADDING.side;
  const oneLine = options.reduce((sum, { length }) => sum + length * 5.2 + 32, 0) < inner;
  const ticks = options.map((option) => `☐\u00a0${option}`);
  const children = [
    paragraph(label, 'Label', { keepNext: false }),
    ...(oneLine ? [ticks.join('\u2003\u2003')] : ticks).map((text) => paragraph(text, 'Panel')),
    ...lines.map((text) => blankOf(text, inner)),
  ];
  const edge = line(COLOURS.strongRule);
  const borders = { top: edge, bottom: edge, left: edge, right: edge };
  return grid([width], [{ cells: [{ children }] }], { padding: PADDING, borders });
}

export function chartOf({ width }: Area, { title, parts }: Of<'chart'>): Element[] {
  const shares = barOf(parts, width).map((part) => ({ width: part.width, colour: TONES[part.tone].solid }));
  const bar = shares.length > 0 ? shares : [{ width, colour: COLOURS.shade }];
  const cells = bar.map(({ colour }) => ({ shading: fill(colour), children: [spacer(1, true)] }));
  const stops = [1, 2].map((column) => ({ type: TabStopType.LEFT, position: twips((width * column) / 3) }));
  const entries = parts.map(({ label, count, tone }) => [
    new TextRun({ text: '■ ', color: TONES[tone].solid, size: halfPoints(13) }),
    ...runsOf([{ text: String(count), style: 'bold' }, { text: ` ${label}` }]),
  ]);
  return [
    paragraph(title, 'Label'),
    grid(
      bar.map((part) => part.width),
      [{ height: { value: twips(15), rule: HeightRule.EXACT }, cells }],
      { padding: NO_PADDING, borders: { insideVertical: line(COLOURS.paper, 1.5) } },
    ),
    spacer(5, true),
    ...inRowsOf(3, entries).map(
      (row, at, { length }) =>
        new Paragraph({
          keepNext: at < length - 1,
          spacing: { after: 0, line: twips(15), lineRule: LineRuleType.EXACT },
          tabStops: stops,
          children: row.flatMap((runs, column) => (column > 0 ? [tab(), ...runs] : runs)),
        }),
    ),
  ];
}

export function signaturesOf({ width }: Area, { parties }: Of<'signatures'>): Table {
  const between = 28;
  const columns = partiesInRow(parties.length);
  const step = width / columns;
  // The lines to sign on have a row of their own, so that they are level however long the details are.
  const rows = inRowsOf(columns, parties).flatMap((row, at, { length }) => {
    const keepNext = at < length - 1;
    const names = row.map(({ role, details }) => ({
      margins: { right: twips(between), top: twips(at > 0 ? 20 : 0) },
      children: [[{ text: role, style: 'bold' } as const], ...details].map((text) =>
        paragraph(text, 'Panel', { keepNext: true }),
      ),
    }));
    const blanks = row.map(({ lines }) => ({
      children: [spacer(4, keepNext), ...lines.map((text) => blankOf(text, step - between, keepNext))],
    }));
    return [{ cells: names }, { cells: blanks }];
  });
  return grid(Array<number>(columns).fill(step), rows, { padding: NO_PADDING });
}
