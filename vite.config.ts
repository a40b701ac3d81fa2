import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { detector } from './scripts/detector-plugin.ts';
import { faces } from './scripts/faces-plugin.ts';
import { languages } from './scripts/languages-plugin.ts';
import { NOTICES_FILE, notices } from './scripts/notices-plugin.ts';
import { plainMediaQueries, TARGETS } from './scripts/oldest-browsers.ts';
import { addressInPage } from './scripts/one-page.ts';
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
    strategies: 'injectManifest',
    srcDir: '.',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['index.html', 'assets/*', NOTICES_FILE],
      rollupFormat: 'iife',
      target: TARGETS,
      // The worker has a build of its own, which would not be as quiet as this one.
      buildPlugins: { vite: [{ name: 'zihin-quiet', config: () => ({ logLevel: 'warn' }) }] },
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
    languages(),
    detector(),
    notices('faces', 'faceNames', 'pdfReader', 'typeface'),
    sealedPage(mode === 'site'),
    mode === 'site' && offline(),
  ],
  experimental: mode === 'file' ? { renderBuiltUrl: addressInPage } : {},
  css: { postcss: { plugins: [plainMediaQueries] } },
  build: {
    outDir: mode === 'site' ? '../../dist/web' : '../../dist',
    emptyOutDir: mode === 'site',
    target: TARGETS,
    modulePreload: false,
    // PDF.js is large, and loaded only when wanted.
    chunkSizeWarningLimit: 2000,
    cssCodeSplit: false,
    assetsDir: mode === 'site' ? 'assets' : '',
    license: { fileName: NOTICES_FILE },
  },
}));
