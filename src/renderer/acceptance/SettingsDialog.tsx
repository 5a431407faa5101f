import { useState } from 'react';
import type { ReportSettings } from '../../main/api/operations/reports';
import { base64Of } from '../engine/base64';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/Fields';
import { FileButton } from '../ui/FileButton';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote } from '../ui/Notice';
import { Select } from '../ui/Select';

const TITLE = 'Settings of the reports';
const LANGUAGES = [
  [undefined, 'The contract’s language'],
  ['en', 'English'],
  ['ru', 'Russian'],
] as const;
const PAPERS = [
  ['a4', 'A4'],
  ['letter', 'US Letter'],
] as const;
const SIDES = [
  ['client', 'Client'],
  ['vendor', 'Vendor'],
] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { data, failure } = useQuery('report.settings', {});
  if (data) return <SettingsForm saved={data} onClose={onClose} />;
  return (
    failure && (
      <Dialog title={TITLE} onDismiss={onClose}>
        <FailureNote failure={failure} />
      </Dialog>
    )
  );
}

const given = (text: string | undefined) => text?.trim() || undefined;
const partyOf = ({ name, signatory, position }: ReportSettings['client']) => ({
  name: given(name),
  signatory: given(signatory),
  position: given(position),
});

function SettingsForm({ saved, onClose }: { saved: ReportSettings; onClose: () => void }) {
  const action = useAction();
  const [settings, setSettings] = useState(saved);
  const [logo, setLogo] = useState<File>();
  const change = (changed: Partial<ReportSettings>) => setSettings({ ...settings, ...changed });

  async function save() {
    const added =
      logo && (await action.call('picture.add', { name: logo.name, base64: await base64Of(logo) }));
    if (added && !added.ok) return;
    const done = await action.call('report.configure', {
      ...settings,
      project: given(settings.project),
      logo: added?.value.file ?? settings.logo,
      client: partyOf(settings.client),
      vendor: partyOf(settings.vendor),
      knownLimits: settings.knownLimits.filter(given),
    });
    if (done.ok) onClose();
  }

  return (
    <FormDialog title={TITLE} verb="Save" disabled={action.busy} onSubmit={save} onDismiss={onClose}>
      <TextField label="Project" value={settings.project ?? ''} onChange={(project) => change({ project })} />
      <div className="side-by-side">
        {SIDES.map(([side, label]) => {
          const field = (key: keyof ReportSettings['client'], words: string) => (
            <TextField
              label={words}
              value={settings[side][key] ?? ''}
              onChange={(text) => change({ [side]: { ...settings[side], [key]: text } })}
            />
          );
          return (
            <div key={side} className="stack tight" role="group" aria-label={label}>
              {field('name', label)}
              {field('signatory', 'Who signs')}
              {field('position', 'Position')}
            </div>
          );
        })}
      </div>
      <div className="inline wrap">
        <Select
          label="Language"
          options={LANGUAGES}
          value={settings.language}
          onChange={(language) => change({ language })}
        />
        <Select
          label="Paper"
          options={PAPERS}
          value={settings.paper}
          onChange={(paper) => change({ paper })}
        />
        {(logo ?? settings.logo) ? (
          <button
            type="button"
            className="button"
            onClick={() => {
              setLogo(undefined);
              change({ logo: undefined });
            }}
          >
            Remove the logo
          </button>
        ) : (
          <FileButton
            label="Choose a logo…"
            accept="image/png,image/jpeg"
            onChoose={([file]) => setLogo(file)}
          />
        )}
      </div>
      <TextField
        label="Known limits, one a line"
        rows={2}
        value={settings.knownLimits.join('\n')}
        onChange={(text) => change({ knownLimits: text.split('\n') })}
        hint="Saved in .tracebench/report.yaml, which makes no result stale."
      />
      <FailureNote failure={action.failure} />
    </FormDialog>
  );
}
