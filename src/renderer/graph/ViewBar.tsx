import { X } from 'lucide-react';
import { useState } from 'react';
import type { GraphFilter } from '../../main/api/views';
import { openDialog } from '../shell/dialogs';
import { keep, usePersonal, withoutNamed } from '../state/personal';
import { IconButton } from '../ui/IconButton';
import { Select } from '../ui/Select';
import { number } from '../words/format';
import { ExportButton } from './ExportButton';
import { LENSES } from './lenses';
import { ALL_LEVELS, openView, setFilter, setGrouping, setLens, showKeys, useGraph } from './store';
import type { TraceScene } from './useScene';

const GROUPINGS = [
  ['contract', 'By contract section'],
  ['subsystem', 'By subsystem'],
] as const;

const depths = (way: string) =>
  [0, 1, 2, 3, ALL_LEVELS].map(
    (depth) => [depth, depth === ALL_LEVELS ? `All the way ${way}` : `${depth} ${way}`] as const,
  );

/** How the graph is looked at. */
export function ViewBar({ scene: { filter, hits } }: { scene: TraceScene }) {
  const lens = useGraph((store) => store.lens);
  const grouping = useGraph((store) => store.grouping);
  return (
    <div className="toolbar graph-view-bar">
      <Select
        label="Lens"
        options={LENSES.map((one) => [one.lens, `Lens: ${one.label}`] as const)}
        value={lens}
        onChange={setLens}
      />
      {hits && (
        <button
          type="button"
          className="button quiet"
          disabled={hits.length === 0}
          onClick={() => showKeys(hits.map(({ key }) => key))}
        >
          {hits.length === 0 ? 'It finds nothing' : `Show only these ${number(hits.length)}`}
        </button>
      )}
      {(filter.focus ?? filter.between) ? (
        <Narrowing filter={filter} />
      ) : (
        !filter.keys && (
          <Select label="Grouping" options={GROUPINGS} value={grouping} onChange={setGrouping} />
        )
      )}
      <span className="grow" />
      <SavedViews />
      <ExportButton />
    </div>
  );
}

function Narrowing({ filter: { focus, between } }: { filter: GraphFilter }) {
  if (!focus) return <span className="truncate">Paths between {between?.join(' and ')}</span>;
  return (
    <>
      <span className="truncate">Focus on {focus.key}</span>
      <Select
        label="Depth up"
        options={depths('up')}
        value={focus.up}
        onChange={(up) => setFilter({ focus: { ...focus, up } })}
      />
      <Select
        label="Depth down"
        options={depths('down')}
        value={focus.down}
        onChange={(down) => setFilter({ focus: { ...focus, down } })}
      />
    </>
  );
}

function SavedViews() {
  const views = usePersonal((personal) => personal.views);
  const [opened, setOpened] = useState<string>();
  function choose(name: string | undefined) {
    const view = views.find((one) => one.name === name);
    setOpened(name);
    if (view) openView(view);
  }
  const current = views.find(({ name }) => name === opened)?.name;
  return (
    <>
      {views.length > 0 && (
        <Select
          label="Saved views"
          options={[[undefined, 'Saved views…'], ...views.map(({ name }) => [name, name] as const)]}
          value={current}
          onChange={choose}
        />
      )}
      {current !== undefined && (
        <IconButton
          icon={X}
          label={`Forget the view ${current}`}
          onClick={() => keep({ views: withoutNamed(views, current) })}
        />
      )}
      <button type="button" className="button" onClick={() => openDialog('save-view')}>
        Save view…
      </button>
    </>
  );
}
