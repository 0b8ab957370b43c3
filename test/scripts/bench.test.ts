import { execa } from 'execa';
import { expect, test } from 'vitest';

// The benchmarks import every calculator's definition in plain Node, where Vite's own features would fail.
test('the benchmarks start without Vite', async () => {
  const { stdout } = await execa(process.execPath, ['scripts/bench/run.ts', '--help']);
  expect(stdout).toContain('what to measure');
});
