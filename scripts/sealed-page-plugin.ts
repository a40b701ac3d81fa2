import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { asciiMarkup, asciiStyles } from './ascii.ts';
import { NOTICES_FILE } from './notices-plugin.ts';
import { cannotRunNotices } from './oldest-browsers.ts';
import { onePage } from './one-page.ts';
import { partsOf, scriptsOf } from './page-parts.ts';
import { sitePage, withFontsApart } from './site-page.ts';

/** The entry is started by a script that first looks at the browser's age. */
const ENTRY_TAG = /<script type="module"[^>]*><\/script>/;

/**
 * Finishes the built page, and gives it a content security policy. The single file may use only what it holds,
 * and make no request. The site may use only its own origin.
 */
export function sealedPage(isSite: boolean): Plugin {
  return {
    name: 'zihin-sealed-page',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The build made no page.');
        const licences = bundle[NOTICES_FILE];
        if (licences?.type !== 'asset') throw new Error('The build made no list of licences.');
        const cannotRun = await cannotRunNotices();
        // The single file may be passed on alone. On the site, a first visit need not wait for them.
        const notices = isSite
          ? `<a hidden id="licences" href="${NOTICES_FILE}"></a>`
          : `<div hidden id="licences">${String(licences.source).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</div>`;
        const parts = partsOf(bundle);
        const allStyles = String(parts.styles.source);
        const styles = isSite
          ? withFontsApart(allStyles, (fileName, source) =>
              this.emitFile({ type: 'asset', fileName, source }),
            )
          : asciiStyles(allStyles);
        // On the site, the styles arrive while the first request for a module is still on its way.
        const styled = String(page.source)
          .replace(ENTRY_TAG, '')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`);
        delete bundle[parts.styles.fileName];
        const html = (isSite ? sitePage : onePage)(styled, parts)
          .replace('<body>', (body) => body + cannotRun)
          .replace('</body>', (end) => notices + end);
        const code = isSite ? "'self'" : 'blob:';
        const policy = [
          "default-src 'none'",
          `script-src ${hashesOf(html, 'script')} ${code}`,
          `style-src ${hashesOf(html, 'style')}`,
          `img-src data: blob:${isSite ? " 'self'" : ''}`,
          `font-src ${isSite ? "'self'" : 'data:'}`,
          `worker-src ${code}`,
          ...(isSite ? ["connect-src 'self'", "manifest-src 'self'"] : []),
          "base-uri 'none'",
          "form-action 'none'",
        ];
        const icon = readFileSync(new URL('../src/web/public/icon.svg', import.meta.url), 'utf8');
        const head = [
          `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
          `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon.trim())}">`,
          isSite ? '<link rel="apple-touch-icon" href="icon-maskable.png">' : '',
        ];
        const source = html.replace(/<meta charset[^>]*>/, (charset) => charset + head.join(''));
        if (isSite) page.source = source;
        else {
          for (const fileName of [page.fileName, ...scriptsOf(parts)]) delete bundle[fileName];
          for (const { fileName } of parts.rare) delete bundle[fileName];
          this.emitFile({ type: 'asset', fileName: 'zihin.html', source: asciiMarkup(source) });
        }
      },
    },
  };
}

function hashesOf(html: string, tag: 'script' | 'style'): string {
  const contents = [
    ...html.matchAll(new RegExp(`<${tag}(?! type="text/plain")[^>]*>(.*?)</${tag}>`, 'gs')),
  ].map(([, content = '']) => content);
  if (contents.length === 0 || contents.includes(''))
    throw new Error(`The page has a ${tag} that is not inline, or none.`);
  return contents
    .map((content) => `'sha256-${createHash('sha256').update(content).digest('base64')}'`)
    .join(' ');
}
