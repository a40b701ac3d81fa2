import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { LOCALES } from '../src/i18n/locale.ts';
import { EMOJI_SETS } from '../src/people/bundled-sets.ts';

type Annotations = { annotations: { annotations: Record<string, { tts?: string[] }> } };

const readPackageFile = (path: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');
const byFace = (value: (id: string) => string): Record<string, string> =>
  Object.fromEntries(EMOJI_SETS.all.map((id) => [id, value(id)]));

/** Takes the bundled faces' pictures from Twemoji and their names from CLDR, at build time. */
export function faces(): Plugin {
  const modules: Record<string, () => unknown> = {
    'virtual:face-names': () => Object.fromEntries(LOCALES.map((locale) => [locale, names(locale)])),
    'virtual:face-pictures': pictures,
  };
  return {
    name: 'zihin-faces',
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
    async load(id) {
      const make = id.startsWith('\0') ? modules[id.slice(1)] : undefined;
      return make && `export default ${JSON.stringify(await make())};`;
    },
  };
}

function names(locale: string): Record<string, string> {
  const file = readPackageFile(`cldr-annotations-full/annotations/${locale}/annotations.json`);
  const { annotations } = (JSON.parse(file) as Annotations).annotations;
  const named = byFace((id) => {
    const name = annotations[String.fromCodePoint(Number.parseInt(id, 16))]?.tts?.[0];
    if (!name) throw new Error(`CLDR has no ${locale} name for U+${id}.`);
    return name;
  });
  // Faces are picked, and heard, by name.
  if (new Set(Object.values(named)).size < EMOJI_SETS.all.length)
    throw new Error(`Two faces share a ${locale} name.`);
  return named;
}

async function pictures(): Promise<Record<string, string>> {
  const { optimize } = await import('svgo');
  return byFace((id) => {
    const svg = readPackageFile(`@discordapp/twemoji/dist/svg/${id}.svg`);
    return optimize(svg, { multipass: true, floatPrecision: 1 }).data;
  });
}
