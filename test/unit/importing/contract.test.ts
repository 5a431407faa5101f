import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLAUSES, libraryAmendment, libraryContract } from '../../support/library';
import { commitAll } from '../../support/scratch';
import { wordContract } from '../../support/word';
import { BY, openContract, openLibrary } from './support';

const titles = ({ checks }) => checks.map(({ title }) => title).join();

describe('a contract', () => {
  it('is previewed without a trace, keeps its numbers, claims no signature, and raises no finding', async () => {
    const { preview, bringIn, changed, rules, ask, folder } = await openLibrary();
    const seen = await preview('Agreement.docx', libraryContract());
    expect(seen).toMatchObject({ id: 'TZ-001', summary: '6 clauses and 3 headings', written: false });
    expect(changed()).toBe('');

    expect(await bringIn('Agreement.docx', libraryContract())).toEqual({ ...seen, written: true });
    expect(readFileSync(join(folder, 'tz/TZ-001.md'), 'utf8')).not.toMatch(/sign|status/i);
    expect((await ask('acceptance.get')).documents[0].clauses.map(({ number }) => number).join(' ')).toBe(
      '§1 §1.1 §1.2 §2 §2.1 §2.2 §3 §3.1 §3.2',
    );
    expect(await rules()).toEqual([]);
    expect((await ask('workspace.get')).editions).toEqual(['Imported contract']);
    expect(await bringIn('Agreement.docx', libraryContract())).toMatchObject({
      unchanged: true,
      written: false,
    });
  });

  it('from Markdown keeps its text and its id, but not a status that it claims', async () => {
    const { bringIn, states, folder } = await openLibrary();
    const text =
      '\uFEFF---\r\nid: TZ-2026-07\r\nstatus: signed\r\n---\r\n# Terms\r\n\r\n## 4. Loans\r\n\r\n4.1 A loan shall last *three* weeks.\r\n';
    expect(await bringIn('terms.md', text)).toMatchObject({
      id: 'TZ-2026-07',
      title: 'Terms',
      leftOut: ['In its front matter: status.'],
    });
    expect(await states()).toEqual({ '§4.1': 'untested' });
    expect(readFileSync(join(folder, 'tz/TZ-2026-07.md'), 'utf8')).toMatch(
      /^(?![^]*signed)[^]*\*three\* weeks/,
    );
  });

  it.each([
    ['empty.md', '', /No clause was found in empty.md/],
    ['cut.docx', libraryContract().subarray(0, 300), /cut.docx/],
    ['terms.pdf', '%PDF', /no kind that can be imported/],
    [
      'merged.md',
      '## 1. Loans\n<<<<<<< ours\nA loan shall last a week.\n=======\n>>>>>>> theirs\n',
      /merge conflict/,
    ],
  ])('that cannot be read leaves nothing behind: %s', async (name, content, message) => {
    const { bringIn, changed } = await openLibrary();
    await expect(bringIn(name, content)).rejects.toThrow(message);
    expect(changed()).toBe('');
  });

  it('that shares no text with the last becomes a second one, unless told which it updates', async () => {
    const { preview } = await openContract();
    const other = wordContract({ clauses: [{ level: 0, text: 'The roof shall not leak in heavy rain.' }] });
    expect(await preview('Agreement.docx', other)).toMatchObject({ id: 'TZ-002', updates: false });
    expect(await preview('roof.docx', other, { into: 'tz-001' })).toMatchObject({
      id: 'TZ-001',
      updates: true,
    });
    expect(await preview('copy.docx', libraryContract(), { asNew: true })).toMatchObject({ id: 'TZ-002' });
    await expect(preview('roof.docx', other, { into: 'TZ-009' })).rejects.toMatchObject({
      next: 'Give TZ-001.',
    });
  });
});

describe('a newer version', () => {
  it('takes links and marks along to their new numbers, and doubts those whose words changed', async () => {
    const { link, mark, bringIn, each, commitAndRun, states } = await openContract();
    await mark('1.1', '1.2');
    await link('2.1', 'due after');
    await link('2.2', 'five books');
    const newer = [
      { level: 0, heading: true, text: 'Parties' },
      { level: 1, text: 'The town buys and the supplier sells.' },
      ...CLAUSES,
    ].map((one) => ({
      ...one,
      text: one.text.replace('five books', 'six books').replace('calendar', 'working'),
    }));
    const { changes, updates } = await bringIn('v2.docx', libraryContract(newer));
    expect(updates).toBe(true);
    expect(changes.filter(({ fate }) => fate === 'changed').map(({ id, was }) => `${was} ${id}`)).toEqual([
      '§1.2 §2.2',
      '§2.2 §3.2',
    ]);
    expect(await each(({ progress }) => progress)).toEqual({
      ...{ '§1.1': 'open', '§2.1': 'exempt', '§2.2': 'open' },
      ...{ '§3.1': 'linked', '§3.2': 'review', '§4.1': 'open', '§4.2': 'open' },
    });
    expect((await each(titles))['§3.2']).toContain('five books');
    await commitAndRun();
    expect(await states()).toMatchObject({ '§3.1': 'passed', '§3.2': 'unconfirmed' });
  });

  it('does not hand the link of a removed clause to the one that takes its number', async () => {
    const { link, bringIn, each, ask, rules } = await openContract();
    await link('2.1', 'due after');
    const { notes } = await bringIn('v2.docx', libraryContract(CLAUSES.toSpliced(4, 1)));
    expect(notes.join()).toContain('Removed, though tests are linked to them: §2.1');
    expect((await each(titles))['§2.1']).toBe('');

    const [{ message }] = (await ask('findings.get')).findings;
    await ask('worksheet.revise', { ids: [/link (\w+)/.exec(message)[1]], withdraw: true, by: BY });
    expect(await rules()).toEqual([]);
  });
});

describe('the same words under another heading', () => {
  const section = (name) => [
    { level: 0, heading: true, text: `${name} accounts` },
    { level: 1, text: 'Data shall be exported on request.' },
  ];
  const versionOf = (...names) => libraryContract([...CLAUSES, ...names.flatMap(section)]);

  it('are another clause, which inherits neither a link nor a mark', async () => {
    const { bringIn, link, mark, each } = await openLibrary();
    const progress = () => each((row) => row.progress);
    await bringIn('v1.docx', versionOf('Adult', 'Child'));
    await link('4.1', 'caps');
    await mark('5.1');
    await bringIn('v2.docx', versionOf('Child', 'Adult'));
    expect(await progress()).toMatchObject({ '§4.1': 'exempt', '§5.1': 'linked' });
    await bringIn('v3.docx', versionOf('Adult'));
    expect((await progress())['§4.1']).toBe('linked');
    await bringIn('v4.docx', versionOf('Staff'));
    expect((await progress())['§4.1']).toBe('review');
  });
});

describe('an amendment', () => {
  const signed = {
    amends: [{ clause: '2.1' }],
    client: 'Head librarian',
    vendor: 'Project manager',
    date: '2026-03-02',
  };

  it('touches only what was confirmed, whose results go stale and whose links want a second look', async () => {
    const { link, mark, commitAndRun, bringIn, states, ask, each, rules } = await openContract();
    await link('2.1', 'due after');
    await link('2.2', 'five books');
    await mark('1.2');
    await commitAndRun();
    const { amendment, id } = await bringIn('signed.docx', libraryAmendment(), signed);
    expect(amendment).toMatchObject({
      affected: ['TZ-001 §2.1/M1'],
      points: [{ mentions: ['§2.1', '§1.2'], amends: ['§2.1'] }, { amends: [] }],
    });
    expect(await each(({ checks }) => checks[0]?.state)).toMatchObject({ '§2.1': 'stale', '§2.2': 'passed' });
    expect((await each(({ progress }) => progress))['§1.2']).toBe('exempt');
    expect((await ask('acceptance.get')).documents[1]).toMatchObject({ id, signedAt: '2026-03-02' });

    await link('ACTZ-001 §1', 'due after');
    await commitAndRun();
    expect([(await states())['§2.1'], await rules()]).toEqual(['unconfirmed', ['mapping-outdated']]);
    await ask('worksheet.revise', { ids: ['2.1'], withdraw: false, by: BY });
    expect([(await states())['§2.1'], await rules()]).toEqual(['passed', []]);
  });

  it('follows its clause to a new number, and keeps it from being removed', async () => {
    const { bringIn, each } = await openContract();
    await bringIn('signed.docx', libraryAmendment(), signed);
    await bringIn(
      'v2.docx',
      libraryContract(CLAUSES.toSpliced(4, 0, { level: 1, text: 'Films are lent too.' })),
    );
    expect(await each(({ amendments }) => amendments.length)).toMatchObject({ '§2.1': 0, '§2.2': 1 });
    await expect(bringIn('v3.docx', libraryContract(CLAUSES.toSpliced(4, 1)))).rejects.toThrow(
      'ACTZ-001 amends TZ-001 §2.2, which this version removes',
    );
  });

  it.each([
    [{ client: undefined }, /confirm who signed for the client/],
    [{ amends: undefined, date: undefined }, /the clauses that it touches and the date/],
    [{ vendor: 'head librarian' }, /both sides/],
    [{ date: '2999-01-01' }, /in the future/],
    [{ amends: [{ clause: '9.9' }] }, /no clause 9.9/],
    [{ amends: [{ clause: '3.1' }] }, /No point of the amendment mentions §3.1/],
  ])('is refused, and nothing is written: %j', async (change, message) => {
    const { bringIn, changed, folder } = await openContract();
    commitAll(folder);
    await expect(bringIn('signed.docx', libraryAmendment(), { ...signed, ...change })).rejects.toThrow(
      message,
    );
    expect(changed()).toBe('');
  });
});
