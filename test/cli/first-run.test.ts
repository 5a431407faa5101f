import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LIBRARY, LIBRARY_TABLE, libraryAmendment, libraryContract } from '../support/library';
import { git, scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { commandLine } from './support';

function desk(files = {}) {
  const top = writeFiles(scratchFolder(), {
    'contract.docx': libraryContract(),
    'amendment.docx': libraryAmendment(),
    'list.csv': LIBRARY_TABLE,
  });
  const vendor = scratchRepository({ ...LIBRARY, ...files }, join(top, 'vendor'));
  git(vendor, 'config', 'user.name', 'Consultant');
  git(vendor, 'config', 'user.email', 'consultant@example.test');
  return {
    top,
    vendor,
    ...commandLine(vendor),
    changed: () => git(vendor, 'status', '--porcelain', '--ignored'),
  };
}

it('takes a Word contract to a report and a pack that verifies, and leaves the repository untouched', async () => {
  const { top, text, changed } = desk();
  const started = await text('init', '--in', '../review', '--import', '../contract.docx', '--run');
  expect(started).toMatchObject({ code: 0, stdout: expect.stringContaining('6 claims have no test') });

  const inReview = async (...args) => {
    const done = await text('-C', join(top, 'review'), ...args);
    expect(done.code, done.stderr).toBe(0);
    return done.stdout;
  };
  expect(await inReview('worksheet', '--open')).toContain(
    'perhaps ../vendor/test/loans.test.js::loans::makes a loan due',
  );
  await inReview('worksheet', 'skip', '1.1', '1.2', '--reason', 'A definition.');
  await inReview('worksheet', 'link', '2.1', '--test', 'due after');
  await inReview('worksheet', 'link', '2.2', '3.1', '--test', 'five books');
  await inReview('worksheet', 'unlink', '3.1');
  await inReview('worksheet', 'link', '3.1', '--test', '20 cents');
  await inReview(
    'worksheet',
    'trial',
    '3.2',
    '--title',
    'Read a receipt',
    '--expected',
    'It names the branch.',
  );
  await inReview('run');
  await inReview('sign-off', '3.2');
  await inReview('gate', 'release');
  await inReview('report', 'acceptance', '--out', 'report.md');
  expect(readFileSync(join(top, 'review/report.md'), 'utf8')).toContain('Trials mapped by Consultant: 4.');
  await inReview('pack', '--out', '../pack.zip');
  expect(await inReview('verify', '../pack.zip')).toMatch(/intact/i);
  expect(changed()).toBe('');
});

it('says what it finds, and commits only what it set up', async () => {
  const { text, json, vendor, changed } = desk({
    'docs/contract.docx': libraryContract(),
    'docs/needs.md': '# Requirements\n\n- REQ-1: A fine must be capped.\n- REQ-2: A card must last a year.\n',
  });
  const { stdout } = await text('init', '--dry-run');
  expect(stdout).toContain('tracebench import docs/contract.docx --dry-run');
  expect(stdout).toContain("docs/needs.md has 2 ids like REQ-1: tracebench init --ids 'REQ-#'");
  expect(changed()).toBe('');

  writeFiles(vendor, { 'notes.txt': 'Mine.' });
  const done = await json('init', '--ids', 'REQ-#', '--commit');
  expect(done).toMatchObject({
    code: 0,
    written: true,
    survey: { found: [{ format: 'Markdown', claims: 2 }], state: 'uncommitted' },
  });
  expect(changed()).toBe('?? notes.txt');
});

it('does not run commands that came with the repository unseen', async () => {
  const { json, vendor } = desk({
    'TESTING.md': "---\nsuite: node -e \"fs.writeFileSync('ran', '')\"\n---\n",
  });
  expect(await json('init', '--run')).toMatchObject({
    code: 2,
    error: { next: expect.stringContaining('approve testing') },
  });
  expect(existsSync(join(vendor, 'ran'))).toBe(false);
});

it('makes no separate folder for a file that cannot be imported, nor one inside the repository', async () => {
  const { json, top, changed } = desk();
  expect(await json('init', '--in', '../review', '--import', '../gone.docx')).toMatchObject({
    code: 2,
    error: { code: 'not-found' },
  });
  expect(await json('init', '--in', 'inner')).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining('not apart') },
  });
  expect([existsSync(join(top, 'review')), changed()]).toEqual([false, '']);
});

it('previews, imports an amendment as confirmed, and exports', async () => {
  const { text, json, top, changed } = desk();
  const preview = await text('import', '../list.csv', '--dry-run', '--column', 'Parent=ignore');
  expect(preview.stdout).toMatch(
    /Read from CSV: 3 requirements\.[^]*Parent → ignore[^]*Left out:[^]*Nothing was written/,
  );
  expect(changed()).toBe('');

  await text('import', '../contract.docx');
  expect(await text('import', '../amendment.docx')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Give --amends, --client, --vendor and --date'),
  });
  const signed = ['--client', 'Head librarian', '--vendor', 'Project manager', '--date', '2026-03-02'];
  const { amendment } = await json(
    'import',
    '../amendment.docx',
    '--amends',
    '2.1',
    '--amends',
    '2=3.1,3.2',
    ...signed,
  );
  expect(amendment.points.map(({ amends }) => amends)).toEqual([['§2.1'], ['§3.1', '§3.2']]);

  expect(await json('export', '--out', '../all.reqif')).toMatchObject({ code: 0, items: 13, links: 4 });
  expect(readFileSync(join(top, 'all.reqif'), 'utf8')).toContain('ACTZ-001 §1');
});
