import { defineConfig } from 'vitest/config';

// Tests use real repositories and processes; the limit only catches a hang.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  assetsInclude: ['**/*.wasm'],
  test: {
    // The tests mostly wait for processes, so no core needs to be spared.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'], ...patience } },
      { extends: true, test: { name: 'cli', include: ['test/cli/**/*.test.ts'], ...patience } },
    ],
  },
});
