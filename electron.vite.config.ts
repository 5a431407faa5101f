import { chmod } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { thirdPartyNotices } from './scripts/notices/plugin.mjs';

// CommonJS and these targets keep the bundle runnable on the oldest Electron that the tests use.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;
const input = {
  desktop: 'src/main/desktop/main.ts',
  cli: 'src/main/cli/main.ts',
  engine: 'src/main/api/thread/worker.ts',
};

const executableCli = {
  name: 'executable-cli',
  writeBundle: ({ dir = '' }) => chmod(join(dir, 'cli.cjs'), 0o755),
};

// On Node this library of the PDF writer reads a file beside itself. Its variant for browsers carries the data.
const inlineUnicodeTable = {
  name: 'inline-unicode-table',
  enforce: 'pre',
  resolveId: (id: string, importer = '') =>
    id === '#binary-trie' && importer.includes('unicode-properties')
      ? join(dirname(importer), 'binaryTrie.browser.js')
      : null,
} as const;

const notices = thirdPartyNotices();

export default defineConfig({
  main: {
    plugins: [executableCli, inlineUnicodeTable, notices.collect],
    assetsInclude: ['**/*.wasm'],
    build: { target: 'node18.15', rollupOptions: { input, output } },
  },
  preload: { plugins: [notices.collect], build: { target: 'node18.15', rollupOptions: { output } } },
  renderer: {
    plugins: [react(), notices.collect, notices.write],
    build: {
      target: 'chrome114',
      minify: true,
      // The page loads from disk, and its largest chunk, the editor, only on demand.
      chunkSizeWarningLimit: 4000,
      // React's directives, which libraries ship, mean nothing in a bundle.
      rollupOptions: { checks: { moduleLevelDirective: false } },
    },
    worker: { format: 'es', plugins: () => [notices.collect] },
  },
});
