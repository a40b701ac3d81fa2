import { createHash } from 'node:crypto';
import { whereRecentEnough } from './oldest-browsers.ts';
import { type Parts, preloading, scriptsOf, starting } from './page-parts.ts';

const ADDRESS_OF = 'function addressOf(name) { return name; }';

/** Has the site's page ask at once for what start-up needs, and list every script for `web/updates.ts`. */
export function sitePage(html: string, parts: Parts): string {
  const hints = [...parts.first, ...parts.workers].map(
    ({ fileName }) => `<link rel="modulepreload" href="${fileName}">`,
  );
  const scripts = [
    whereRecentEnough(ADDRESS_OF + starting(parts)),
    `<script type="text/plain" id="modules">${JSON.stringify(scriptsOf(parts))}</script>`,
  ];
  return html
    .replace(
      '</title>',
      (title) =>
        `${title}${hints.join('')}<script>(function () {${ADDRESS_OF}${preloading(parts)}})();</script>`,
    )
    .replace('</body>', (end) => scripts.join('') + end);
}

/** Moves each font out of the styles to a file, so that a first visit does not wait for it. */
export function withFontsApart(styles: string, emit: (fileName: string, font: Buffer) => void): string {
  return styles.replace(/data:font\/woff2;base64,([\w+/=]+)/g, (_, base64: string) => {
    const fileName = `assets/typeface-${createHash('sha256').update(base64).digest('hex').slice(0, 8)}.woff2`;
    emit(fileName, Buffer.from(base64, 'base64'));
    return fileName;
  });
}
