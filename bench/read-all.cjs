/** The yardstick: lists and reads every artifact file, and does nothing else. */
// eslint-disable-next-line @typescript-eslint/no-require-imports -- a module would take longer to start
const { readdirSync, readFileSync } = require('node:fs');

function readAll(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory() && !entry.name.startsWith('.')) readAll(`${folder}/${entry.name}`);
    else if (entry.name.endsWith('.md')) readFileSync(`${folder}/${entry.name}`, 'utf8');
}

readAll(process.argv[2]);
