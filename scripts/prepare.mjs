/** npm runs this before it packs or links the package, or installs it from git. Each of those needs the build. */
import { relative } from 'node:path';
import { fail, installIfNeeded, npm, ROOT, run } from './setup.mjs';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: global,
} = process.env;

// It also runs after this folder's own dependencies are installed, when nobody has asked for a build.
const isOwnInstall = ['ci', 'install'].includes(command) && !global && relative(project, ROOT) === '';

if (!isOwnInstall) {
  installIfNeeded();
  if (!run(npm('run', '--silent', 'build'))) fail('The build failed; the cause is above.');
}
