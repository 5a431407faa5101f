import type { Format } from '../format';

export const openSpec: Format = {
  accepts: () => false,
  generates: () => false,
  read: () => ({ nodes: [], links: [], findings: [], artifactFiles: [] }),
};
