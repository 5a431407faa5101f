import type { Format } from '../format';

export const imported: Format = {
  accepts: () => false,
  generates: () => false,
  read: () => ({ nodes: [], links: [], findings: [], artifactFiles: [] }),
};
