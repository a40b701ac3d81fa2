import { defineConfig } from 'vitest/config';
import { faces } from './scripts/faces-plugin.ts';

export default defineConfig({
  plugins: [faces()],
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: ['src/seed.testkit.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
