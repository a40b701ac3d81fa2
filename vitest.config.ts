import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['src/**/*.test.ts'], setupFiles: ['src/seed.testkit.ts'], testTimeout: 60_000 },
});
