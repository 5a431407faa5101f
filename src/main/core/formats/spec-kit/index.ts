import type { Format } from '../format';

export const specKit: Format = {
  accepts: () => false,
  generates: () => false,
  read: () => ({ nodes: [], links: [], findings: [], artifactFiles: [] }),
};
