import { defineConfig } from 'vitest/config';

// Only tests that run in memory, since each is repeated for hundreds of mutants.
export default defineConfig({
  test: {
    include: ['test/unit/gates/!(promotion).test.ts', 'test/unit/evidence/{sample,triage}.test.ts'],
    testTimeout: 60_000,
  },
});
