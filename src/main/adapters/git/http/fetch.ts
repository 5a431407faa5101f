import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { deleteRef, indexPack, writeRef } from 'isomorphic-git';
import { unique } from '../../../core/collections';
import { Failure } from '../../../core/failure';
import type { HttpAddress } from '../address';
import { atomicFs } from '../atomic-fs';
import type { Backend } from '../backend';
import { refsUnder } from '../branches';
import { foldersAbove, removeWhileEmpty, textOf } from '../disk';
import { stopIfCancelled } from '../errors';
import type { Location } from '../location';
import type { LongWork } from '../types';
import { GitHttpClient } from './client';
import { discover, downloadPack } from './upload-pack';

/**
 * Fetches every branch and new tag, and returns the name of the remote's default branch.
 *
 * It takes isomorphic-git's steps one by one, because its `fetch` moves refs before their objects have
 * arrived, and fails on a remote whose HEAD names no branch.
 */
export async function fetchOverHttp(
  { commonDir: gitdir }: Location,
  backend: Backend,
  remote: string,
  address: HttpAddress,
  work: LongWork,
): Promise<string | undefined> {
  if ((await backend.config()).get('extensions.refstorage') === 'reftable')
    throw new Failure('unsupported', 'Tracebench cannot write refs to a reftable.', 'Fetch with git itself.');
  work.onProgress?.({ phase: 'Connecting' });
  const client = new GitHttpClient(address, work.signal);
  const offer = await discover(client, address.url);
  const offered = new Map(offer.refs.map(({ ref, oid }) => [ref, oid]));
  const branches = refsUnder(offered, 'refs/heads/');
  const local = await backend.refs();

  const tracking = `refs/remotes/${remote}/`;
  const updates = [
    ...[...branches].map(([name, value]) => ({ ref: tracking + name, value })),
    ...[...refsUnder(offered, 'refs/tags/')]
      .map(([name, value]) => ({ ref: `refs/tags/${name}`, value }))
      .filter(({ ref }) => !ref.endsWith('^{}') && !local.has(ref)),
  ].filter(({ ref, value }) => local.get(ref) !== value);

  const haves = new Set(local.values());
  const wants = unique(updates.map(({ value }) => value)).filter((oid) => !haves.has(oid));
  if (wants.length > 0) {
    const shallow = textOf(join(gitdir, 'shallow'))?.match(/\w+/g) ?? [];
    await storePack(
      gitdir,
      await downloadPack(client, offer, { wants, haves: [...haves], shallow }, work),
      work,
    );
    await backend.readObjects(wants); // Fails if the server left one out.
  }

  stopIfCancelled(work.signal);
  for (const name of refsUnder(local, tracking).keys()) {
    if (branches.has(name)) continue;
    await deleteRef({ fs: atomicFs(gitdir), gitdir, ref: tracking + name });
    removeWhileEmpty(join(gitdir, tracking), foldersAbove(name));
  }
  for (const update of updates) await writeRef({ fs: atomicFs(gitdir), gitdir, ...update, force: true });
  return offer.refs.find(({ ref }) => ref === 'HEAD')?.target?.replace(/^refs\/heads\//, '');
}

async function storePack(gitdir: string, pack: Buffer, { signal, onProgress }: LongWork): Promise<void> {
  if (pack.readUInt32BE(8) === 0) return; // No objects: we had them all.
  const dir = await mkdtemp(join(gitdir, 'objects', 'tmp_incoming-'));
  const name = `pack-${pack.subarray(-20).toString('hex')}`;
  try {
    await writeFile(join(dir, `${name}.pack`), pack);
    await indexPack({
      fs: atomicFs(gitdir),
      dir,
      gitdir,
      filepath: `${name}.pack`,
      async onProgress({ phase, loaded, total }) {
        onProgress?.({ phase, done: loaded, total });
        await setImmediate(); // Indexing never waits, so a cancel could not arrive otherwise.
        stopIfCancelled(signal);
      },
    });
    await mkdir(join(gitdir, 'objects/pack'), { recursive: true });
    // Git sees a pack once its index is there.
    for (const file of [`${name}.pack`, `${name}.idx`])
      await rename(join(dir, file), join(gitdir, 'objects/pack', file));
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
