import { createRequire } from 'node:module';
import { installIfNeeded } from '../scripts/setup.mjs';

/** A `require` for this folder's dependencies, which it installs first if need be. */
export function packagingTools() {
  installIfNeeded('packaging');
  return createRequire(import.meta.url);
}
