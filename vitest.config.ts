import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, so that a slow machine never fails a test: timings belong in the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    // One more than the cores of a small machine, since a browser test spends much of its time waiting.
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/package/**'],
          isolate: false,
          setupFiles: 'test/support/seed.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          // As long as Playwright waits for an element. The default of a second is too short for a busy machine.
          expect: { poll: { timeout: 30_000 } },
          globalSetup: 'test/browser/support/site.ts',
          setupFiles: 'test/support/seed.ts',
        },
      },
      { extends: true, test: { name: 'package', include: ['test/package/**/*.test.ts'] } },
    ],
  },
});
