import { defineConfig } from 'vite';
import { faces } from './scripts/faces-plugin.ts';

/** The library and the command line. Dependencies stay outside the bundle. */
export default defineConfig({
  plugins: [faces()],
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
