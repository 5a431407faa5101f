import { join } from 'node:path';
import { screenshotsIn } from '../../core/flow/completeness';
import type { FlowFacts } from '../../core/flow/facts';
import { issuesIn } from '../../core/formats/flow/issues';
import type { FactSources, Read } from '../criteria/facts-reader';
import { DiskFile } from '../files/disk-file';
import { unlessAbsent } from '../files/errors';
import { sha256 } from '../files/hash';
import { isInside } from '../files/paths';
import { opinions } from '../records/dated';
import { realpathSync } from 'node:fs';

export function readFlowFacts({ snapshot, records }: FactSources): Read<FlowFacts> {
  const named = issuesIn(snapshot.sources).flatMap(({ root, criteria }) =>
    criteria.flatMap(({ entry }) => screenshotsIn(entry?.fields.visual?.text).map(({ path }) => root + path)),
  );
  const screenshots = new Map(
    named.flatMap((path) => {
      const file = screenshotAt(snapshot.layout.root, path);
      return file ? [[path, file.contentId()] as const] : [];
    }),
  );
  const { records: given, findings } = opinions.read(records);
  return {
    facts: { opinions: given, codeFingerprint: snapshot.codeFingerprint(), screenshots, hash: sha256 },
    findings,
  };
}

/** Git often ignores screenshots, so the disk is asked. Only an image inside the workspace is one. */
export function screenshotAt(root: string, path: string): DiskFile | undefined {
  const real = /\.(?:png|jpe?g|webp)$/i.test(path)
    ? unlessAbsent(() => realpathSync(join(root, path)))
    : undefined;
  return real && isInside(root, real) ? DiskFile.at(path, real) : undefined;
}
