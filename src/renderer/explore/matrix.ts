import type { GraphView, NodeView, Role } from '../../main/api/views';

const CLAIMS: Role[] = ['goal', 'requirement', 'specification'];

export const AXES: { label: string; rows: Role[]; columns: Role[] }[] = [
  { label: 'Requirements × tests', rows: CLAIMS, columns: ['test'] },
  { label: 'Clauses × requirements', rows: ['clause'], columns: CLAIMS },
  { label: 'Clauses × acceptance tests', rows: ['clause'], columns: ['acceptance-test'] },
  { label: 'Clauses × mapped tests', rows: ['clause'], columns: ['check'] },
  { label: 'Criteria × checks', rows: ['criterion'], columns: ['check'] },
];

export interface Matrix {
  rows: NodeView[];
  columns: NodeView[];
  /** By a row's key, the keys of the columns that link to it. */
  linked: Map<string, Set<string>>;
}

/** Each column stands by the first row that it links to, so that the links run down the diagonal. */
export function matrixOf(
  { nodes, links }: GraphView,
  axes: (typeof AXES)[number],
  gapsOnly: boolean,
): Matrix {
  const having = (roles: Role[]) => nodes.filter(({ role, live }) => live && roles.includes(role));
  const [rows, columns] = [having(axes.rows), having(axes.columns)];
  const places = new Map(rows.map(({ key }, at) => [key, at]));
  const first = new Map(columns.map(({ key }) => [key, rows.length]));
  const linked = new Map(rows.map(({ key }) => [key, new Set<string>()]));
  for (const { from, to, trace, resolved } of links) {
    const [place, earliest] = [places.get(to), first.get(from)];
    if (!trace || !resolved || place === undefined || earliest === undefined) continue;
    linked.get(to)?.add(from);
    first.set(from, Math.min(place, earliest));
  }
  const firstOf = ({ key }: NodeView) => first.get(key) ?? 0;
  return gapsOnly
    ? {
        rows: rows.filter(({ key }) => linked.get(key)?.size === 0),
        columns: columns.filter((column) => firstOf(column) === rows.length),
        linked,
      }
    : { rows, columns: columns.sort((a, b) => firstOf(a) - firstOf(b)), linked };
}
