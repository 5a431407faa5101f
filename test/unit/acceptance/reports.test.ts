import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { saveReport } from '../../../src/main/api/save-report';
import { scrubberOf } from '../../../src/main/core/acceptance/inner-contour';
import { blocksFrom, linesFrom } from '../../../src/main/core/documents/from-markdown';
import { DOCUMENT_FORMATS } from '../../../src/main/core/documents/model';
import { readFormats } from '../../../src/main/core/read-formats';
import { pdfPages } from '../../support/documents';
import { CORPUS, FLOW } from '../../support/methods';
import { sourceFiles } from '../../support/renar';
import { CLAUSE, SoundProject } from '../../support/sound-project';
import { acceptanceOf, INNER_ID, SCREENSHOT, withDefinitions } from './support';

describe('the acceptance report', () => {
  it('says the same in all five formats, and nothing of the inner contour unless it is internal', async () => {
    const project = await acceptanceOf(
      new SoundProject().set('AT-01', 'title', 'Free, as SR-01 has it').files(),
    );
    await project.run();
    await project.start();
    await project.witness('AT-02', 'fail', {
      observed: 'Unlike in TC-02, a card was charged.',
      defectClass: 'major',
    });
    for (const format of DOCUMENT_FORMATS) {
      const text = (await project.report({}, format)).replace(/\s+/g, ' ');
      for (const part of [
        CLAUSE,
        'Not passed',
        'Decision of the parties',
        'AT-01',
        'Observed run',
        'Major',
        'a card was charged',
      ])
        expect(text, format).toContain(part);
      for (const kind of ['acceptance', 'programme', 'matrix'])
        expect(await project.report({ kind }, format), format).not.toMatch(INNER_ID);
    }
    const internal = await project.report({ edition: 'internal' });
    for (const part of [
      'ADAPT-001',
      'SR-01',
      'BR-01',
      'SPEC-SEC-01',
      'TC-02',
      'Interpretation error',
      'Audit of the history',
      'Spot-checks',
      'not for the client',
    ])
      expect(internal).toContain(part);
    expect(await project.report({ kind: 'matrix', edition: 'internal' })).toMatch(
      /ADAPT-001[^]*SR-01[^]*TC-01[^]*AT-01/,
    );
  });

  it('warns on every page until nothing is failed or untested', async () => {
    const project = await acceptanceOf(withDefinitions().files());
    vi.stubEnv('FAILING', 'AT-01');
    await project.run();
    const pages = await pdfPages(await project.render('pdf'));
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages)
      expect(page).toContain('The release gate is not passed. Clauses: failed 1, not tested 1.');
    expect(pages[0]).toMatch(
      /Not passed[^]*Decision of the parties[^]*Client[^]*effective@2026-03-01\+[^]*Commit[^]*Nothing to test/,
    );

    vi.stubEnv('FAILING', '');
    project.commit({ 'fix.js': '// Mended.\n' });
    await project.act('clause.nothing-to-test', { id: '§2', reason: 'A definition.' });
    await project.run();
    expect(await project.report()).not.toMatch(/not passed\. Clauses|Not passed/);
  });

  it.each([
    ['uncommitted work', new SoundProject(), { 'draft.js': '' }, 'not in a whole run on committed files'],
    [
      'a misquoted clause',
      new SoundProject().acceptanceTest('AT-01', false, {}, 'The first hour of a ride is free.'),
      {},
      'not admitted',
    ],
    ['half a pair', new SoundProject().remove('AT-02'), {}, 'It has no negative trial.'],
  ])('does not count a pass on %s', async (_, sound, uncommitted, why) => {
    const project = await acceptanceOf(sound.files());
    project.write(uncommitted);
    await project.run();
    expect(await project.outcomes()).toEqual({ '§1': 'untested' });
    expect(await project.report()).toContain(why);
  });

  it('calls no clause passed on the strength of test cases alone', async () => {
    const project = await acceptanceOf(new SoundProject().remove('AT-01', 'AT-02').files());
    await project.run();
    expect([await project.release(), await project.outcomes()]).toEqual(['pass', { '§1': 'untested' }]);
    expect(await project.report()).toMatch(/Clauses: not tested 1[^]*not a release verdict under RENAR/);
  });

  it('lets a criterion stand in for a clause, and counts a sign-off as witnessed', async () => {
    const project = await acceptanceOf(CORPUS);
    await project.run();
    const manual = (await project.ask('criteria.get')).criteria.find(
      ({ checks }) => checks[0]?.kind === 'manual',
    );
    expect((await project.outcomes())[manual.id]).toBe('untested');
    await project.act('check.sign-off', { id: manual.key });
    const outcomes = await project.outcomes();
    expect(outcomes[manual.id]).toBe('witnessed');
    expect(Object.values(outcomes)).toContain('passed');
    expect(await project.report()).toMatch(/Criteria: \d[^]*By hand[^]*only once it has been seen to fail/);
  });

  it('passes on what a flow bundle says was not tested, and its limits', async () => {
    const project = await acceptanceOf(FLOW);
    expect(await project.report()).toMatch(
      /What was not tested[^]*Rides over midnight[^]*Known limits[^]*One length of ride/,
    );
  });

  it('speaks the language of the contract', async () => {
    const clause = 'Первые полчаса поездки бесплатны.';
    const project = await acceptanceOf(
      new SoundProject().section('TZ-2026-001', '§1. Price', clause).files(),
    );
    const text = await project.report({}, 'pdf');
    for (const part of ['Отчёт о приёмке', 'Решение сторон', clause]) expect(text).toContain(part);
    expect(await project.report({ language: 'en' })).toContain('Decision of the parties');
  });

  it('gives the programme the steps and a box for each trial', async () => {
    const text = await (await acceptanceOf()).report({ kind: 'programme' });
    expect(text).toMatch(
      /half hour[^]*AT-01[^]*2\. Ask for the fare\.[^]*a fare of 0[^]*Observed[^]*Witness[^]*AT-02/,
    );
  });
});

describe('reporting', () => {
  it('makes no result stale, by its settings, its logo or a report saved in the project', async () => {
    const project = await acceptanceOf();
    await project.run();
    project.write({ '.tracebench/report.yaml': '# Agreed in March.\nclient: Operator\n' });
    const { file: logo } = await project.ask('picture.add', { name: 'logo.png', base64: SCREENSHOT });
    const settings = await project.ask('report.settings');
    await project.ask('report.configure', {
      ...settings,
      logo,
      paper: 'letter',
      vendor: { name: 'Supplier: "Docks"' },
      knownLimits: ['No rain.'],
    });
    await saveReport(join(project.folder, 'for the client.pdf'), await project.render('pdf'));
    expect(await project.ask('acceptance.refresh')).toEqual({ file: 'ACCEPTANCE.md', verdict: 'pass' });

    expect(await project.release()).toBe('pass');
    expect(await project.report()).toMatch(/Operator[^]*Supplier: "Docks"[^]*No rain\./);
    expect((await project.render('html')).toString()).toContain(SCREENSHOT);
    expect(readFileSync(join(project.folder, '.tracebench/report.yaml'), 'utf8')).toContain(
      '# Agreed in March.\nclient: Operator\n',
    );
    project.write({ 'for the client.pdf': 'Something else.' });
    expect(await project.release()).toBe('unknown');
  });

  it.each([
    ['paper: a3', '`paper` cannot be "a3".'],
    ['verdict: pass', '`verdict` is not a setting here.'],
    ['logo: TESTING.md', 'not a PNG or JPEG file of this project'],
  ])('names the line of the setting "%s"', async (line, message) => {
    const project = await acceptanceOf();
    project.write({ '.tracebench/report.yaml': `version: 1\n${line}\n` });
    await expect(project.report()).rejects.toMatchObject({
      message: expect.stringContaining(message),
      file: '.tracebench/report.yaml',
      line: 2,
    });
  });

  it('leaves a person’s ACCEPTANCE.md, and the contract, as they are', async () => {
    const project = await acceptanceOf(new SoundProject().write('ACCEPTANCE.md', 'Our minutes.\n').files());
    await expect(project.ask('acceptance.refresh')).rejects.toMatchObject({ code: 'already-exists' });
    await expect(
      project.render('md', { file: join(project.folder, 'tz/TZ-2026-001.md') }),
    ).rejects.toMatchObject({ code: 'already-exists' });
  });
});

it('turns a clause’s Markdown into plain text that keeps every word', () => {
  expect(
    linesFrom(
      '<b>2 * 3</b> per [tariff](https://example.test/т)\n\n3. One\n4. Two\n\n| A | B |\n|-|-|\n| =1+1 | ![map](m.png) |',
    ),
  ).toBe('<b>2 * 3</b> per tariff (https://example.test/т)\n3. One\n4. Two\nA | B\n=1+1 | [map]');
  expect(blocksFrom('~~**ten**~~')).toEqual([
    { kind: 'paragraph', text: [{ text: 'ten', style: 'struck' }] },
  ]);
});

it.each([
  ['2*3*4 euros', '2*3*4 euros'],
  ['1. One\n1. Two\n5. Five', '1. One\n1. Two\n5. Five'],
  ['Either\na) this, or\nb) that\nthing', 'Either\na) this, or\nb) that thing'],
  ['[note]: text', '[note]: text'],
  ['| A |\n|-|\n| 1 | 2 |', '| A |\n|-|\n| 1 | 2 |'],
])('prints %j as it is written', (written, printed) => {
  expect(linesFrom(written)).toBe(printed);
});

it('takes out the project’s own inner ids in any spelling, and no other word', () => {
  const scrub = scrubberOf(readFormats(sourceFiles(new SoundProject().files())).graph);
  expect(scrub('test_tc_01 TC01 SR_01#2 ТС-03 specs/SPEC-TEST-01-dock.md SR-01-like')).toBe(
    'test_[…] […] […] […] specs/[…] […]-like',
  );
  const others = 'TR-069 TC-200 SR-010 sr01f3 AT-01 TZ-2026-001 §1 ISO-9001';
  expect(scrub(others)).toBe(others);
});
