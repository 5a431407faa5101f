import { join } from 'node:path';
import { currentBranch, listRefs, resolveRef } from 'isomorphic-git';
import { atomicFs } from '../atomic-fs';
import type { Backend } from '../backend';
import { readConfig, subsections } from '../config';
import { textOf } from '../disk';
import { needsSystemGit } from '../errors';
import type { Location } from '../location';
import { ancestry } from './ancestry';
import { checkOut } from './check-out';
import { commit } from './commit';
import { diff, isAncestor, readObjects, resolve, unlessMissing, type Store } from './objects';
import { Staging } from './staging';
import { changedFiles, listFiles, mentionsAttribute } from './work-tree';

export async function builtinBackend(location: Location): Promise<Backend> {
  await refuseWhatItMisreads(location);
  const store: Store = { fs: atomicFs(location.gitDir), gitdir: location.gitDir, cache: {} };
  const staging = new Staging(store);
  const config = () => readConfig(location.commonDir);
  const workTree = async () => ({ ...location, config: await config(), index: await staging.read() });
  const oidOf = (ref: string) => unlessMissing(resolveRef({ ...store, ref }));

  return {
    kind: 'builtin',
    config,
    async head() {
      const ref = await currentBranch({ ...store, fullname: true });
      return { commit: await oidOf('HEAD'), branch: ref ? ref.replace(/^refs\/heads\//, '') : undefined };
    },
    async refs() {
      const refs = new Map<string, string>();
      for (const name of await listRefs({ ...store, filepath: 'refs' })) {
        const oid = /(\^\{\}|\.lock)$/.test(name) ? undefined : await oidOf(`refs/${name}`);
        if (oid) refs.set(`refs/${name}`, oid);
      }
      return refs;
    },
    resolve: (name, steps) => resolve(store, name, steps),
    readObjects: (oids) => readObjects(store, oids),
    diff: (from, to) => diff(store, from, to),
    ancestry: (tip) => ancestry(store, tip),
    isAncestor: (ancestor, commit) => isAncestor(store, ancestor, commit),
    listFiles: async () => listFiles(await workTree()),
    async changedFiles() {
      return changedFiles(await workTree(), store, await oidOf('HEAD'));
    },
    async filtered(paths) {
      const tree = await workTree();
      if (
        subsections(tree.config, 'filter').length > 0 &&
        paths.length > 0 &&
        mentionsAttribute(tree, /\sfilter=/)
      )
        throw needsSystemGit('This repository passes files through a filter');
      return [];
    },
    commit: async (wanted) => commit(await workTree(), store, staging, wanted),
    checkOut: async (checkout, work) => checkOut(await workTree(), store, staging, checkout, work),
  };
}

async function refuseWhatItMisreads({ gitDir, commonDir }: Location): Promise<void> {
  if (gitDir !== commonDir) throw needsSystemGit('This folder is a linked worktree');
  if (textOf(join(gitDir, 'objects/info/alternates'))?.trim())
    throw needsSystemGit('This repository borrows objects from another');
  if ((await readConfig(commonDir)).get('extensions.refstorage') === 'reftable')
    throw needsSystemGit('This repository keeps its refs in a reftable');
}
