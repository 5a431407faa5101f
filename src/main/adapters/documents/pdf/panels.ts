/** The blocks that are drawn as one figure, and stay on one page. */
import type { Block } from '../../../core/documents/model';
import { barOf, fitted, inRowsOf, partiesInRow } from '../../../core/documents/page';
import { COLOURS, TONES } from '../../../core/documents/palette';
import { backed, band, beside, box, held, HOLD, indented, marked, type Strip } from './strip';
import { BODY, LABEL, linesOf, measured, resized, SMALL, type Area, type Type } from './text';

type Of<Kind> = Extract<Block, { kind: Kind }>;

const INSET = 16;
const NOTE: Type = { ...SMALL, colour: COLOURS.muted };

const whole = (strips: Strip[]) => held(strips, HOLD.firm, HOLD.none);

export function verdictOf(area: Area, { tone, label, title, text }: Of<'verdict'>): Strip[] {
  const { ink, tint, solid } = TONES[tone];
  const inner = resized(area, area.width - 2 * INSET);
  const content = [
    band(12),
    ...linesOf(inner, label, { ...LABEL, colour: ink }),
    ...linesOf(inner, title, { size: 17, leading: 23, face: 'bold', colour: ink }),
    band(2),
    ...(text ? linesOf(inner, text, BODY) : []),
    band(12),
  ];
  return whole(backed(backed(indented(content, INSET), 0, 4, solid), 0, area.width, tint));
}

export function formOf(area: Area, { label, options, lines }: Of<'form'>): Strip[] {
  const inner = resized(area, area.width - 2 * INSET);
  const edge = () => band(0, [box(0, 0, area.width, 0.6, COLOURS.strongRule)]);
  const content = [
    band(11),
    ...linesOf(inner, label, LABEL),
    band(6),
    ...optionsOf(inner, options),
    ...lines.flatMap((line) => blankOf(inner, line, 13)),
    band(13),
  ];
  const sides = [0, area.width - 0.6].reduce(
    (strips, x) => backed(strips, x, 0.6, COLOURS.strongRule),
    indented(content, INSET),
  );
  return whole([edge(), ...sides, edge()]);
}

/** On one line where they fit, or else one under another. */
function optionsOf(area: Area, options: readonly string[]): Strip[] {
  const [tickRoom, between] = [16, 22];
  const inner = resized(area, area.width - tickRoom);
  const tickBox = { ...box(0, 2.25, 9.5, 9.5, COLOURS.text), outline: true };
  const items = options.map((option) => marked(indented(linesOf(inner, option, BODY), tickRoom), [tickBox]));
  const widths = options.map((option) => tickRoom + measured(inner, option, BODY) + between);
  const leftOf = (column: number) => widths.slice(0, column).reduce((sum, width) => sum + width, 0);
  const fit = leftOf(options.length) - between <= area.width && items.every(({ length }) => length === 1);
  return fit ? beside(items, leftOf) : items.flatMap((item) => [...item, band(2)]);
}

/** A label, and a line to write on after it. */
function blankOf(area: Area, label: string, roomAbove: number): Strip[] {
  const inner = resized(area, area.width * 0.6);
  const start = measured(inner, label, NOTE) + 6;
  const line = box(start, -2, area.width - start, 0.5, COLOURS.strongRule);
  return [band(roomAbove), ...linesOf(inner, label, NOTE), band(0, [line])];
}

export function chartOf(area: Area, { title, parts }: Of<'chart'>): Strip[] {
  const [height, between, columns, swatchRoom] = [15, 1.5, 3, 14];
  const bar = [];
  let x = 0;
  for (const { tone, width } of barOf(parts, area.width + between)) {
    bar.push(box(x, 0, width - between, height, TONES[tone].solid));
    x += width;
  }

  const step = area.width / columns;
  const inner = resized(area, step - swatchRoom - 6);
  const entries = parts.map(({ label, count, tone }) => {
    const lines = linesOf(inner, [{ text: String(count), style: 'bold' }, { text: ` ${label}` }], {
      size: 9,
      leading: 14,
    });
    return marked(indented(lines, swatchRoom), [{ ...box(0, 3, 8, 8, TONES[tone].solid), radius: 1.5 }]);
  });
  return whole([
    ...linesOf(area, title, LABEL),
    band(5),
    band(height, bar.length > 0 ? bar : [box(0, 0, area.width, height, COLOURS.shade)]),
    band(6),
    ...inRowsOf(columns, entries).flatMap((row) => [band(2), ...beside(row, (column) => column * step)]),
  ]);
}

export function signaturesOf(area: Area, { parties }: Of<'signatures'>): Strip[] {
  const between = 28;
  const columns = partiesInRow(parties.length);
  const step = (area.width + between) / columns;
  const inner = resized(area, step - between);
  const strips = inRowsOf(columns, parties).flatMap((row, at) => {
    // Part by part, so that the lines to sign on are level however long the details are.
    const across = (stripsOf: (party: (typeof row)[number]) => Strip[]) =>
      beside(row.map(stripsOf), (column) => column * step);
    return [
      band(at > 0 ? 24 : 0),
      ...across(({ role }) => linesOf(inner, role, { ...BODY, face: 'bold' })),
      band(3),
      ...across(({ details }) => details.flatMap((detail) => linesOf(inner, detail, BODY))),
      ...across(({ lines }) => lines.flatMap((line) => blankOf(inner, line, 19))),
    ];
  });
  return whole(strips);
}

export function pictureOf(area: Area, { picture, caption }: Of<'picture'>): Strip[] {
  const { width, height } = fitted(picture, { width: area.width, height: area.height * 0.55 });
  const frame = { ...box(0, 0, width, height, COLOURS.rule), outline: true };
  return whole([
    band(height + 4, [{ kind: 'picture', x: 0, y: 0, width, height, picture }, frame]),
    ...linesOf(area, caption, NOTE),
  ]);
}
