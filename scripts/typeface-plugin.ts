import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

export const TYPEFACE_PACKAGE = '@fontsource-variable/besley';
const MODULE = 'virtual:typeface.css';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** `file` is the package's file that has the characters. Any other character comes from the system's fonts. */
type Cut = { file: string; characters: string; keepFeatures: string[] };

const CUTS: Cut[] = [
  // Besley's + and × are too small to tell apart in a list of steps, so the signs are left out.
  { file: 'latin', characters: '123456789', keepFeatures: ['tnum'] },
  // Its tabular zero has no bold, and the plain one is all but as wide.
  {
    file: 'latin',
    characters: `${ASCII.replace(/[1-9+=#$%&*<>@[\\\]^_`{|}~]/g, '')}±·’“”–…ÇçÖöÜüıâîû`,
    keepFeatures: [],
  },
  { file: 'latin-ext', characters: 'ĞğİŞş', keepFeatures: [] },
];

/** Cuts the typeface of numbers and headings down to one weight and the letters in use, at build time. */
export function typeface(): Plugin {
  return {
    name: 'zihin-typeface',
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      return (await Promise.all(CUTS.map(fontFace))).join('\n');
    },
  };
}

async function fontFace({ file, characters, keepFeatures }: Cut): Promise<string> {
  const whole = readFileSync(`node_modules/${TYPEFACE_PACKAGE}/files/besley-${file}-wght-normal.woff2`);
  const options = { variationAxes: { wght: 700 }, keepFeatures, noHinting: true };
  const cut = await subsetFont(whole, characters, { targetFormat: 'woff2', ...options });
  const range = [...characters].map((character) => `U+${character.charCodeAt(0).toString(16)}`);
  return `@font-face { font-family: Besley; font-weight: 700; font-display: fallback; unicode-range: ${range}; src: url(data:font/woff2;base64,${cut.toString('base64')}); }`;
}
