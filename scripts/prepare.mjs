/** npm runs this before it packs or links the package, or installs it from git. Each of those needs the build. */
import { relative } from 'node:path';
import { fail, installIfNeeded, npm, ROOT, run } from './setup.mjs';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: global,
  npm_config_install_links: copies,
  _PACOTE_NO_PREPARE_: inTemporaryClone,
} = process.env;

// npm would report success, and leave a link to the clone that it then deletes.
if (inTemporaryClone && global && !copies)
  fail('npm cannot install this globally from git without --install-links. Add that option.');

// It also runs when this folder's own dependencies are installed, and nobody has asked for a build yet.
const isOwnInstall =
  ['ci', 'install'].includes(command) && relative(project, ROOT) === '' && (!global || inTemporaryClone);

if (!isOwnInstall) {
  // The npm commands below are about this folder, whatever the one that called us is about.
  delete process.env.npm_config_global;
  delete process.env.npm_config_dry_run;
  installIfNeeded();
  if (!run(npm('run', '--silent', 'build'))) fail('The build failed; the cause is above.');
}
