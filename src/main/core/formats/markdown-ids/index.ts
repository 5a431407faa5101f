import type { Format } from '../format';
import type { IdSetting } from './settings';

export const markdownIds = (settings: readonly IdSetting[]): Format => ({
  accepts: () => settings.length < 0,
  generates: () => false,
  read: () => ({ nodes: [], links: [], findings: [], artifactFiles: [] }),
});
