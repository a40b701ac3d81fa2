import { defineConfig } from 'vite';
import { faces } from './scripts/faces-plugin.ts';
import { NOTICES_FILE, notices } from './scripts/notices-plugin.ts';

/**
 * The library and the command line, with their libraries bundled: finding modules slows a game's start, and
 * a global install from git loses a package's dependencies.
 */
export default defineConfig({
  plugins: [faces(), notices('faceNames')],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: NOTICES_FILE },
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
