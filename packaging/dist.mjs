/** `npm run dist [-- OPTIONS]`: runs electron-builder on the build in `out/`. */
import { run } from '../scripts/setup.mjs';
import { packagingTools } from './tools.mjs';

const builder = packagingTools().resolve('electron-builder/cli.js');
if (!run([process.execPath, builder, '--publish=never', ...process.argv.slice(2)])) process.exitCode = 1;
