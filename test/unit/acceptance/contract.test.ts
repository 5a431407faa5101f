import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { effectiveTzMarkdown } from '../../../src/main/core/acceptance/effective-tz';
import { readFormats } from '../../../src/main/core/read-formats';
import { actz, sourceFiles, tz } from '../../support/renar';
import { SoundProject } from '../../support/sound-project';
import { acceptanceOf, withDefinitions } from './support';

const amendment = (id, date, statement, more = {}, body = '') =>
  actz(id, date, { decisions: [{ number: '§1', statement, 'tz-section': '§1' }], ...more }, body);

describe('the effective TZ', () => {
  it('holds the preamble, the annexes and the signed amendments, and no private note', () => {
    const body =
      '# Hire\n\nBetween two parties.\n\n## §1. Price\n\nIt is free. <!-- ask again --> See `<!-- x -->`.\n\n## Annex A\n\nA table of fares.\n';
    const files = sourceFiles(
      tz('TZ-2026-001', {}, body),
      amendment(
        'ACTZ-001',
        '2026-04-01',
        'Free means 30 minutes.',
        {},
        '## Subject of the clarification\n\nRaised in ADAPT-001.\n',
      ),
      amendment('ACTZ-002', '2026-05-01', 'Free means an hour.', { status: 'draft' }),
    );
    const text = effectiveTzMarkdown(readFormats(files).graph);
    for (const part of [
      'Between two parties.',
      'A table of fares.',
      'Free means 30 minutes.',
      'Amended by ACTZ-001 §1',
      '`<!-- x -->`',
    ])
      expect(text).toContain(part);
    expect(text).not.toMatch(/ask again|ADAPT|an hour/);
  });

  it('holds the annexes of an ACTZ and those in files of their own, and says that none is tested', async () => {
    const annexes = '## Annex 1. Tariff\n\nTwo euros, as in SR-01, on a TC-200.\n\n## Signatures\n\nBoth.\n';
    const project = await acceptanceOf({
      ...new SoundProject().set('TZ-2026-001', 'status', 'draft').files(),
      ...amendment('ACTZ-001', '2026-04-01', 'See the tariff.', { title: 'On ADAPT-001' }, annexes),
      'tz/TZ-2026-001-annex-A.md': '# Annex A. Docks\n\nThere are nine docks.\n',
    });
    const packed = unzipSync(Buffer.from((await project.ask('authoring.pack')).zip, 'base64'));
    const given = Object.values(packed)
      .map((bytes) => strFromU8(bytes))
      .join('');
    for (const text of [given, await project.report(), await project.report({}, 'xlsx')]) {
      expect(text).toMatch(/There are nine docks[^]*Two euros, as in \[…\], on a TC-200/);
      expect(text).not.toMatch(/ADAPT-001|Both\./);
    }
    expect(await project.report()).toMatch(
      /What was not tested[^]*Annex A\. Docks[^]*TZ-2026-001 is marked as not yet signed/,
    );
  });

  it('has a revision for each signed amendment, the last of which the tests must carry', async () => {
    const { view, ask } = await acceptanceOf({
      ...new SoundProject().files(),
      ...amendment('ACTZ-002', '2026-05-01', 'Free means an hour.'),
      ...amendment('ACTZ-001', '2026-04-01', 'Free means 30 minutes.'),
      ...amendment('ACTZ-003', '2026-06-01', 'Nothing is free.', { status: 'sent' }),
    });
    const { history, revisions } = await view();
    expect(history.signed.map(({ id, version, current }) => [id, version.split('+')[0], current])).toEqual([
      ['TZ-2026-001', 'effective@2026-03-01', false],
      ['ACTZ-001', 'effective@2026-04-01', false],
      ['ACTZ-002', 'effective@2026-05-01', true],
    ]);
    expect(revisions).toEqual([history.signed[2].version]);
    expect(history.notInForce).toMatchObject([{ id: 'ACTZ-003', status: 'sent' }]);
    expect((await ask('rounds.get')).programme.outdated).toEqual(['AT-01', 'AT-02']);
  });
});

describe('a clause with nothing to test', () => {
  const mark = { id: '§2', reason: 'It only defines a term.' };

  it('stops blocking the release, stales nothing, and is reported with its reason', async () => {
    const project = await acceptanceOf(withDefinitions().files());
    await project.run();
    expect([await project.release(), await project.outcomes()]).toEqual([
      'fail',
      { '§1': 'passed', '§2': 'untested' },
    ]);

    await project.act('clause.nothing-to-test', mark);
    expect([await project.release(), await project.outcomes()]).toEqual([
      'pass',
      { '§1': 'passed', '§2': 'exempt' },
    ]);
    expect(await project.obstacles()).not.toContain('clause-unpaired');
    expect(await project.report()).toContain('Nothing to test: It only defines a term. (Consultant,');

    await project.act('clause.nothing-to-test', { ...mark, withdraw: true });
    expect(await project.release()).toBe('fail');
  });

  it('needs tests again once it is reworded or amended', async () => {
    const project = await acceptanceOf(withDefinitions().files());
    await project.act('clause.nothing-to-test', mark);
    project.edit('tz/TZ-2026-001.md', 'one hire.', 'one hire, and must end by midnight.');
    expect((await project.outcomes())['§2']).toBe('untested');

    await project.act('clause.nothing-to-test', mark);
    project.write(
      actz('ACTZ-001', '2026-04-01', {
        decisions: [{ number: '§9', statement: 'By ten.', 'tz-section': '§2' }],
      }),
    );
    expect((await project.outcomes())['§2']).toBe('untested');
  });

  it('cannot hide a test', async () => {
    const project = await acceptanceOf(withDefinitions().files());
    await expect(project.act('clause.nothing-to-test', { ...mark, id: 'TZ-2026-001 §1' })).rejects.toThrow(
      'is tested by AT-01 and AT-02',
    );
    await project.act('clause.nothing-to-test', mark);
    project.edit('at/AT-01.md', 'TZ §1', 'TZ §2');
    expect((await project.view()).documents[0].clauses[1]).toMatchObject({
      exemption: undefined,
      gaps: ['negative'],
    });
  });
});
