import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { isLocale, LOCALES, type Locale } from '../src/i18n/locale.ts';

const MODULE = 'virtual:languages';
const EVERY_LANGUAGE = /import\.meta\.glob\([^)]*\)/;

/**
 * Makes each language one module, which the page loads when it is wanted. A `messages/index.ts` takes all of
 * its languages at once, as Node wants; here it gets an empty object instead, which `loadLanguage` fills.
 */
export function languages(): Plugin {
  const folders = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(?!cli\b).*\bmessages.index\.ts$/.test(path))
    .map((path) => normalizePath(resolve('src', dirname(path))))
    .sort();

  const loader = `
    export const folders = [${folders.map(() => '{}')}];
    const languages = { ${LOCALES.map((code) => `${code}: () => import('${MODULE}/${code}')`)} };
    export async function loadLanguage(code) {
      const { default: messages } = await languages[code]();
      folders.forEach((folder, index) => { folder['./' + code + '.ts'] = { [code]: messages[index] }; });
    }`;
  const language = (code: Locale): string => `
    ${folders.map((folder, index) => `import { ${code} as words${index} } from ${JSON.stringify(`${folder}/${code}.ts`)};`).join('')}
    export default [${folders.map((_, index) => `words${index}`)}];`;

  return {
    name: 'zihin-languages',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      const [name, code] = id.split('/');
      if (name !== `\0${MODULE}`) return undefined;
      return isLocale(code) ? language(code) : loader;
    },
    transform(source, id) {
      const index = folders.findIndex((folder) => id === `${folder}/index.ts`);
      if (index < 0) return undefined;
      return `import { folders } from '${MODULE}';${source.replace(EVERY_LANGUAGE, `folders[${index}]`)}`;
    },
  };
}
