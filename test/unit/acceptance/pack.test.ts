import { createHash } from 'node:crypto';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { CORPUS, FLOW, LYCEUM, YOKE } from '../../support/methods';
import { SoundProject } from '../../support/sound-project';
import { acceptanceOf, byHand, INNER_ID, SCREENSHOT } from './support';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function packOf(project, options = {}) {
  const made = await project.ask('pack.make', options);
  const files = unzipSync(Buffer.from(made.base64, 'base64'));
  const verify = (entries = files, more = {}) =>
    project.call('pack.verify', {
      name: 'pack.zip',
      base64: Buffer.from(zipSync(entries)).toString('base64'),
      ...more,
    });
  return { ...made, files, verify };
}

const edited = (files, path, from, to) => ({
  ...files,
  [path]: strToU8(strFromU8(files[path]).replaceAll(from, to)),
});

/** With its hashes made to fit again. */
function resealed(files) {
  const manifest = JSON.parse(strFromU8(files['manifest.json']));
  for (const file of manifest.files) file.sha256 = sha256(files[file.path]);
  const text = strToU8(JSON.stringify(manifest));
  const sums = [...manifest.files, { path: 'manifest.json', sha256: sha256(text) }].map(
    (file) => `${file.sha256}  ${file.path}\n`,
  );
  return { ...files, 'manifest.json': text, SHA256SUMS: strToU8(sums.join('')) };
}

async function failing() {
  const project = await acceptanceOf();
  vi.stubEnv('FAILING', 'AT-01');
  await project.run();
  return project;
}

describe('verify comes to the gate’s own verdict, and to the same counts', () => {
  const run = (project) => project.run();
  const witness = (result) => async (project) => {
    await project.run();
    await project.start();
    for (const id of ['AT-01', 'AT-02']) await project.witness(id, result);
  };
  const sound = () => new SoundProject();
  it.each([
    ['a pass', sound().files(), run, 'pass'],
    ['no run', sound().files(), () => undefined, 'unknown'],
    [
      'a stale pass',
      sound().files(),
      (project) => run(project).then(() => project.commit({ 'a.js': '' })),
      'unknown',
    ],
    ['half a pair', sound().remove('AT-02').files(), run, 'fail'],
    ['no ATs', sound().remove('AT-01', 'AT-02').files(), run, 'pass'],
    [
      'a hand-typed result',
      sound().set('AT-01', 'last-run', { result: 'pass' }).files(),
      () => undefined,
      'unknown',
    ],
    ['witnessed passes', byHand().files(), witness('pass'), expect.not.stringMatching('pass')],
    ['a witnessed failure', sound().files(), witness('fail'), 'fail'],
    ['criteria', { ...CORPUS, ...FLOW, ...YOKE, ...LYCEUM }, run, expect.not.stringMatching('pass')],
  ])('for %s', async (name, files, act, verdict) => {
    const project = await acceptanceOf(files);
    await act(project);
    const found = await (await packOf(project)).verify();
    expect(found).toMatchObject({
      intact: true,
      verdict,
      disagreements: [],
      tally: (await project.view()).tally,
    });
    expect([found.verdict, found.restsOnVendor]).toEqual([await project.release(), name === 'no ATs']);
  });
});

describe('a pack', () => {
  it('PROMISE-8 for the client has the evidence, and nothing of the inner contour', async () => {
    const project = await failing();
    await project.start();
    const { name } = await project.ask('picture.add', { name: 'shot.png', base64: SCREENSHOT });
    await project.witness('AT-02', 'pass', { observed: 'As in sr/SR-01.md.', screenshots: [name] });
    const { files, logs, verify } = await packOf(project, { logs: 'all' });
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        'report.pdf',
        'contract/effective-tz.md',
        'acceptance-tests/AT-01.md',
        `evidence/screenshots/${name}`,
      ]),
    );
    for (const [path, bytes] of Object.entries(files))
      if (/\.(?:json|md|log)$/.test(path)) expect(path + strFromU8(bytes)).not.toMatch(INNER_ID);
    expect(logs).toMatchObject([{ included: false, withheld: 'It shows the inner contour.' }]);
    expect(await verify()).toMatchObject({
      intact: true,
      verdict: 'fail',
      edition: 'client',
      attestedQg2: 'pass',
    });
  });

  it('for the vendor has the whole chain, and a log only if it is asked for', async () => {
    const project = await failing();
    const plain = await packOf(project, { edition: 'internal' });
    const [{ run }] = plain.logs;
    expect(Object.keys(plain.files).filter((path) => /SR-01|^logs/.test(path))).toEqual([
      'project/sr/SR-01.md',
    ]);
    expect((await packOf(project, { edition: 'internal', logs: [run.slice(-8)] })).files).toHaveProperty([
      `logs/${run}.log`,
    ]);
    await expect(packOf(project, { logs: ['nothing'] })).rejects.toThrow('rests on no run nothing');
  });

  it('PROMISE-9 names each file that was altered, removed or added, and then shows no pass', async () => {
    const project = await acceptanceOf();
    await project.run();
    const { files, verify } = await packOf(project);
    const changed = edited(files, 'contract/effective-tz.md', 'half hour', 'minute');
    delete changed['report.pdf'];
    expect(await verify({ ...changed, 'note.txt': strToU8('!') })).toMatchObject({
      ...{ intact: false, verdict: 'unknown' },
      ...{ altered: ['contract/effective-tz.md'], missing: ['report.pdf'], added: ['note.txt'] },
    });
    expect((await verify(edited(files, 'manifest.json', '"client"', '"internal"'))).altered).toEqual([
      'manifest.json',
    ]);
    expect((await verify(edited(files, 'evidence/case.json', '{', '['))).altered).toEqual([
      'evidence/case.json',
    ]);
  });

  it('PROMISE-9 is not fooled by a verdict that was rewritten together with its hashes', async () => {
    const { files, verify, manifestSha256 } = await packOf(await failing());
    let forged = edited(files, 'manifest.json', '"fail"', '"pass"');
    forged = edited(
      edited(forged, 'evidence/case.json', '"status": "failed"', '"status": "met"'),
      'evidence/case.json',
      '"failed"',
      '"passed"',
    );
    expect(await verify(resealed(forged))).toMatchObject({
      ...{ intact: false, verdict: 'fail', statedVerdict: 'pass', altered: [] },
      disagreements: [{ clause: 'TZ-2026-001 §1', stated: 'passed', found: 'failed' }],
    });
    expect(await verify(resealed(files), { manifestSha256 })).toMatchObject({
      intact: false,
      altered: ['manifest.json'],
    });
  });

  it('is still intact after a file manager has unpacked and zipped it', async () => {
    const { files, verify } = await packOf(await failing());
    const again = Object.fromEntries(
      Object.entries(files).map(([path, bytes]) => [`hand-over/${path}`, bytes]),
    );
    expect(
      (await verify({ ...again, 'hand-over/.DS_Store': strToU8('x'), '__MACOSX/._x': strToU8('x') })).intact,
    ).toBe(true);
    await expect(verify({ 'a.txt': strToU8('') })).rejects.toThrow('has no manifest.json');
  });
});
