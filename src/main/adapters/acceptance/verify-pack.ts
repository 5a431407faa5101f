import { buffer } from 'node:stream/consumers';
import type { PackedEvidence } from '../../core/acceptance/pack/case';
import { recompute, type Recomputed } from '../../core/acceptance/pack/recompute';
import { groupBy } from '../../core/collections';
import { Failure } from '../../core/failure';
import type { Verdict } from '../../core/gates/types';
import { sha256 } from '../files/hash';
import type { StoredFormat } from '../files/stored-format';
import type { RawFile } from '../ingest/given-files';
import { MOST_UNPACKED_BYTES, Zips } from '../ingest/zips';
import {
  CASE,
  caseFormat,
  EVIDENCE,
  MANIFEST,
  manifestFormat,
  SUMS,
  sumLine,
  type Manifest,
} from './pack-files';

export interface Verification
  extends Omit<Manifest, 'files' | 'verdict'>, Partial<Omit<Recomputed, 'verdict'>> {
  /** Every file is as the manifest says, and the evidence gives the verdict that the pack states. */
  intact: boolean;
  /** Recomputed. Never `pass` unless the pack is intact. */
  verdict: Verdict;
  statedVerdict: Verdict;
  attestedQg2?: Verdict;
  openDefects?: number;
  manifestSha256: string;
  fileCount: number;
  altered: string[];
  missing: string[];
  added: string[];
}

/** What a file manager leaves behind when a pack is unpacked and zipped again. */
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

const ASK_AGAIN = 'Ask for the zip that "tracebench pack" wrote.';

/** Undefined stands for an entry that is damaged, or that is there twice. */
type Entries = Map<string, Buffer | undefined>;

export async function verifyPack(
  zip: Buffer,
  name: string,
  expectedManifest?: string,
): Promise<Verification> {
  const entries = await entriesOf(zip, name);
  const written = entries.get(MANIFEST);
  if (!written) throw new Failure('invalid-file', `${name} has no ${MANIFEST} that can be read.`, ASK_AGAIN);
  const { files, verdict: statedVerdict, ...about } = manifestFormat.read(written.toString(), MANIFEST);
  const manifestSha256 = sha256(written);

  const ownLine = sumLine({ path: MANIFEST, sha256: manifestSha256 });
  const isOwnManifest =
    (entries.get(SUMS)?.includes(ownLine) ?? true) &&
    manifestSha256 === (expectedManifest?.toLowerCase() ?? manifestSha256);
  const sums = { path: SUMS, sha256: sha256(files.map(sumLine).join('') + ownLine) };
  const differs = ({ path, sha256: stated }: typeof sums) =>
    entries.has(path) && sha256(entries.get(path) ?? '?') !== stated;
  const altered = [
    ...files.filter(differs),
    ...(isOwnManifest ? [sums].filter(differs) : [{ path: MANIFEST }]),
  ].map(({ path }) => path);
  const listed = new Set([...files, sums].map(({ path }) => path));
  const missing = [...listed].filter((path) => !entries.has(path));
  const added = [...entries.keys()].filter((path) => !listed.has(path) && path !== MANIFEST);

  const found = recomputed(entries);
  const agrees = found?.verdict === statedVerdict && found.disagreements.length === 0;
  const intact = agrees && altered.length + missing.length + added.length === 0;
  const verdict = found && (intact || found.verdict !== 'pass') ? found.verdict : 'unknown';
  return {
    ...about,
    ...found,
    intact,
    verdict,
    statedVerdict,
    manifestSha256,
    fileCount: files.length,
    altered,
    missing,
    added,
  };
}

async function entriesOf(zip: Buffer, name: string): Promise<Entries> {
  const zips = new Zips();
  try {
    const files = (await zips.open(zip, name)).filter((file) => !LITTER.test(file.name));
    // Every entry is held in memory, so the limit is applied before the first is read.
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_UNPACKED_BYTES)
      throw new Failure('invalid-file', `${name} unpacks to over 2 GiB.`, ASK_AGAIN);
    const [manifest] = files
      .filter((file) => file.name.endsWith(`/${MANIFEST}`))
      .sort((a, b) => a.name.length - b.name.length);
    const top = manifest?.name.slice(0, -MANIFEST.length) ?? '';
    const pathOf = (file: RawFile) =>
      file.name.startsWith(top) ? file.name.slice(top.length) : `../${file.name}`;
    const entries: Entries = new Map();
    for (const [path, [file, twin]] of groupBy(files, pathOf))
      entries.set(path, file && !twin ? await buffer(file.bytes()).catch(() => undefined) : undefined);
    return entries;
  } finally {
    zips.close();
  }
}

/** Undefined when the evidence cannot be read. */
function recomputed(entries: Entries) {
  const read = <T>(path: string, format: StoredFormat<T>) =>
    format.read(entries.get(path)?.toString() ?? '', path);
  const all = <T>({ folder, format }: { folder: string; format: StoredFormat<T> }) =>
    [...entries.keys()].filter((path) => path.startsWith(folder)).map((path) => read(path, format));
  try {
    const stated = read(CASE, caseFormat);
    const evidence: PackedEvidence = {
      runs: all(EVIDENCE.runs),
      sheets: all(EVIDENCE.sheets),
      signOffs: all(EVIDENCE.signOffs),
    };
    return {
      ...recompute(stated, evidence),
      attestedQg2: stated.attestedQg2,
      openDefects: stated.openDefects,
    };
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
