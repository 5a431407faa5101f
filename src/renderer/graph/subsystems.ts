import type { NodeView } from '../../main/api/views';
import { worstOf } from '../words/states';
import { laneOf, SUBSYSTEM } from './lanes';
import { assemble, TRACED, treeOf, type Tree } from './tree';
import { within, type Trace } from './trace';

const FIRST_LANE_OF_CLAIMS = 2;

/** Requirements and their tests under the subsystem that they belong to. The contract has none, and is left out. */
export function treeBySubsystem(trace: Trace): Tree {
  const own = [...trace.nodes.values()].filter((node) => laneOf(node) >= FIRST_LANE_OF_CLAIMS);
  const tree = treeOf(within(trace, new Set(own.map(({ key }) => key))));
  const parents = new Map(tree.parents);
  const members = new Map<string, NodeView[]>();
  for (const node of own) {
    const parent = tree.nodes.get(parents.get(node.key) ?? '');
    if (parent && (parent.scope === node.scope || node.result !== undefined)) continue;
    const tops = members.get(node.scope) ?? [];
    members.set(node.scope, tops);
    tops.push(node);
    parents.set(node.key, ` ${SUBSYSTEM} ${node.scope}`);
  }
  const groups = [...members]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([scope, tops]): NodeView => ({
      ...{
        key: ` ${SUBSYSTEM} ${scope}`,
        id: scope.split('.').at(-1) || 'No subsystem',
        title: scope,
        scope,
      },
      ...{
        kind: SUBSYSTEM,
        role: 'group',
        file: '',
        line: 1,
        live: true,
        state: worstOf(tops.map(({ state }) => state)),
      },
    }));
  for (const { key } of groups) parents.set(key, TRACED);
  return assemble(new Map([...groups, ...own].map((node) => [node.key, node])), parents);
}

/** A subsystem is no artifact, so the first that makes it red is what explains it. */
export const firstRedIn = ({ nodes }: Trace, { scope, state }: NodeView): string | undefined =>
  state === 'failed' || state === 'flaky'
    ? [...nodes.values()].find(
        (node) => node.scope === scope && node.state === state && laneOf(node) >= FIRST_LANE_OF_CLAIMS,
      )?.key
    : undefined;
