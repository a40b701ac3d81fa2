import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { faces } from './scripts/faces-plugin.ts';
import { headStart } from './scripts/head-start-plugin.ts';
import { NOTICES_FILE, notices } from './scripts/notices-plugin.ts';
import { plainMediaQueries, TARGETS } from './scripts/oldest-browsers.ts';
import { sealedPage } from './scripts/sealed-page-plugin.ts';
import { typeface } from './scripts/typeface-plugin.ts';

const offline = () =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Zihin',
      short_name: 'Zihin',
      description: 'Brain games that work offline, with no account and no tracking.',
      theme_color: '#f7f3ea',
      background_color: '#f7f3ea',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    // With no fallback, the worker answers for Zihin's own files and leaves the rest of a shared host alone.
    workbox: {
      // No file has a hash in its name, so each needs a revision, or an update would go unnoticed.
      dontCacheBustURLsMatching: /^$/,
      // The clean-up would also delete the caches of any other app whose address begins with this one's.
      cleanupOutdatedCaches: false,
      skipWaiting: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
    },
  });

/** The mode `site` builds the installable app, and the mode `file` builds the single file. */
export default defineConfig(({ mode }) => ({
  root: 'src/web',
  base: './',
  publicDir: mode === 'file' ? false : 'public',
  plugins: [
    faces(),
    typeface(),
    headStart(),
    notices('faces', 'faceNames', 'typeface', ...(mode === 'site' ? (['serviceWorker'] as const) : [])),
    sealedPage(mode === 'site'),
    mode === 'site' && offline(),
  ],
  css: { postcss: { plugins: [plainMediaQueries] } },
  build: {
    outDir: mode === 'site' ? '../../dist/web' : '../../dist',
    emptyOutDir: mode === 'site',
    target: TARGETS,
    modulePreload: false,
    cssCodeSplit: false,
    assetsDir: '',
    license: { fileName: NOTICES_FILE },
  },
}));
