import type { Format } from '../format';

export const kiro: Format = {
  accepts: () => false,
  generates: () => false,
  read: () => ({ nodes: [], links: [], findings: [], artifactFiles: [] }),
};
