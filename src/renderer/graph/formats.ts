/** A scene as a file. Titles are users' text, and stay text in each format. */
import { STATES, type Tone } from '../words/states';
import { edgesOf } from './elements';
import { boxOf, gridFor, ROW_PITCH } from './geometry';
import { LANES } from './lanes';
import type { Scene } from './scene';

const LANE_WIDTH = 320;
const TOP = 36;
const CHARACTER_WIDTH = 6.4;

/** Line and fill, for paper whatever the window's theme. */
const COLOURS: Record<Tone, [string, string]> = {
  red: ['#b42318', '#fdecea'],
  orange: ['#a8490a', '#fdeee0'],
  amber: ['#855d00', '#fbf1d3'],
  violet: ['#7638b3', '#f4ebfc'],
  blue: ['#4348c4', '#ecedfd'],
  grey: ['#5d6270', '#ffffff'],
  passed: ['#17723a', '#ffffff'],
  proved: ['#17723a', '#e3f5e9'],
};

const printable = (text: string) => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ');
const xml = (text: string) => printable(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const mermaid = (text: string) =>
  printable(text).replace(/[^\p{L}\p{N} .,§-]/gu, (sign) => `#${sign.codePointAt(0) ?? 32};`);

const drawn = ({ cells, marks }: Scene) =>
  cells.flatMap((cell) =>
    cell.node ? { cell, node: cell.node, look: marks?.lookOf(cell.id) ?? STATES[cell.node.state] } : [],
  );

/** Upwards, by the places of their ends among the drawn nodes. */
function linksOf(scene: Scene) {
  const cards = drawn(scene);
  const places = new Map(cards.map(({ node }, at) => [node.key, at]));
  return cards.flatMap(({ node, cell }, from) => {
    const own = scene.trace.up.get(node.key) ?? [];
    const all = own.some(({ to }) => to === cell.parent)
      ? own
      : [...own, { kind: 'part-of', to: cell.parent }];
    return all.flatMap(({ kind, to }) => (places.has(to) ? { from, kind, to: places.get(to) ?? 0 } : []));
  });
}

export function asMermaid(scene: Scene): string {
  const lines = [
    ...drawn(scene).map(
      ({ node, look }, at) =>
        `n${at}["${mermaid(`${node.id} ${node.title}`)}<br>${mermaid(look.label)}"]:::${look.tone}`,
    ),
    ...linksOf(scene).map(({ from, kind, to }) => `n${from} -->|${kind}| n${to}`),
    ...Object.entries(COLOURS).map(
      ([tone, [line, fill]]) => `classDef ${tone} stroke:${line},fill:${fill},color:#1b1c20`,
    ),
  ];
  return `flowchart RL\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

const NODE_DATA = ['key', 'id', 'kind', 'title', 'state', 'file'] as const;

export const asGraphMl = (scene: Scene): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...NODE_DATA.map(
      (name) =>
        `<key id="${name}" for="node" attr.name="${name === 'id' ? 'label' : name}" attr.type="string"/>`,
    ),
    '<key id="link" for="edge" attr.name="kind" attr.type="string"/>',
    '<graph edgedefault="directed">',
    ...drawn(scene).map(
      ({ node }, at) =>
        `<node id="n${at}">${NODE_DATA.map((name) => `<data key="${name}">${xml(node[name])}</data>`).join('')}</node>`,
    ),
    ...linksOf(scene).map(
      ({ from, kind, to }) =>
        `<edge source="n${from}" target="n${to}"><data key="link">${kind}</data></edge>`,
    ),
    '</graph>',
    '</graphml>\n',
  ].join('\n');

export function asSvg(scene: Scene): string {
  const { lanes, cells, marks } = scene;
  const grid = gridFor(lanes, lanes.length * LANE_WIDTH);
  const [width, height] = [lanes.length * grid.laneWidth, ((cells.at(-1)?.row ?? 0) + 1) * ROW_PITCH + TOP];
  const cards = cells.map((cell) => {
    const { x, y, width: own, height: tall } = boxOf(cell, grid);
    const { node, hidden } = cell;
    if (!node) return `<text x="${x + 8}" y="${y + 17}" fill="#5d6270">${hidden} more</text>`;
    const look = marks?.lookOf(cell.id) ?? STATES[node.state];
    const [line, fill] = COLOURS[look.tone];
    const status = `${look.label}${hidden > 0 ? ` +${hidden}` : ''}`;
    const fit = (text: string, taken = 0) => {
      const room = Math.floor((own - 16) / CHARACTER_WIDTH) - taken;
      return xml(text.length > room ? `${text.slice(0, room - 1)}…` : text);
    };
    return [
      `<g transform="translate(${x} ${y})"><rect width="${own}" height="${tall}" rx="6" stroke="${line}" fill="${fill}"/>`,
      `<text x="8" y="18" font-weight="600">${fit(node.id, status.length + 3)}</text><text x="8" y="35">${fit(node.title)}</text>`,
      `<text x="${own - 8}" y="18" text-anchor="end" fill="${line}">${xml(status)}</text></g>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Inter, Arial, sans-serif" font-size="12" fill="#1b1c20">`,
    '<rect width="100%" height="100%" fill="#ffffff"/>',
    ...lanes.map(
      (lane, at) =>
        `<text x="${at * grid.laneWidth + 16}" y="22" font-weight="600">${LANES[lane]?.label ?? ''}</text>`,
    ),
    `<g transform="translate(0 ${TOP})">`,
    ...edgesOf(scene, grid).map(
      ({ data }) =>
        `<path d="${data?.path ?? ''}" fill="none" stroke="#a7abb6"${data?.primary ? '' : ' stroke-dasharray="2 4"'}/>`,
    ),
    ...cards,
    '</g></svg>\n',
  ].join('\n');
}
