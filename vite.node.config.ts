import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { faces } from './scripts/faces-plugin.ts';

/** The library and the command line. What a game needs is bundled, since finding modules slows its start. */
export default defineConfig({
  plugins: [faces()],
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
