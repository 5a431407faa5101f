/** The layout of a hand-over pack. */
import { z } from 'zod';
import { caseFile, packedRun, packedSheet, packedSignOff, verdict } from '../../core/acceptance/pack/case';
import { EDITIONS } from '../../core/acceptance/reports/facts';
import { storedFormat } from '../files/stored-format';

export const MANIFEST = 'manifest.json';
/** For `sha256sum -c`, so that a client needs no Tracebench to check the files. */
export const SUMS = 'SHA256SUMS';
export const CASE = 'evidence/case.json';

const manifest = z.object({
  project: z.string(),
  edition: z.enum(EDITIONS),
  createdAt: z.iso.datetime(),
  verdict,
  revisions: z.array(z.string()),
  commits: z.array(z.string()),
  files: z.array(z.object({ path: z.string(), sha256: z.string(), bytes: z.int() })),
});

export type Manifest = z.infer<typeof manifest>;

export const manifestFormat = storedFormat('pack', manifest);
export const caseFormat = storedFormat('pack-case', caseFile);

export const EVIDENCE = {
  runs: { folder: 'evidence/runs/', format: storedFormat('pack-run', packedRun) },
  sheets: { folder: 'evidence/trial-sheets/', format: storedFormat('pack-trial-sheet', packedSheet) },
  signOffs: { folder: 'evidence/sign-offs/', format: storedFormat('pack-sign-off', packedSignOff) },
};

export const sumLine = ({ sha256, path }: { sha256: string; path: string }): string => `${sha256}  ${path}\n`;
