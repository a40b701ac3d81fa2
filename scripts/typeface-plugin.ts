import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

export const TYPEFACE_PACKAGE = '@fontsource-variable/besley';
const MODULE = 'virtual:typeface.css';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** By the package's file that has them. Any other character comes from the system's fonts. */
const CHARACTERS = { latin: `${ASCII}×÷−±·’“”–…ÇçÖöÜüıâîû`, 'latin-ext': 'ĞğİŞş' };

/** Cuts the typeface of numbers and headings down to one weight and the letters in use, at build time. */
export function typeface(): Plugin {
  return {
    name: 'zihin-typeface',
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      return (await Promise.all(Object.entries(CHARACTERS).map(fontFace))).join('\n');
    },
  };
}

async function fontFace([file, characters]: [string, string]): Promise<string> {
  const whole = readFileSync(`node_modules/${TYPEFACE_PACKAGE}/files/besley-${file}-wght-normal.woff2`);
  const options = { variationAxes: { wght: 700 }, keepFeatures: ['kern', 'tnum', 'lnum'], noHinting: true };
  const cut = await subsetFont(whole, characters, { targetFormat: 'woff2', ...options });
  const range = [...characters].map((character) => `U+${character.charCodeAt(0).toString(16)}`);
  return `@font-face { font-family: Besley; font-weight: 700; unicode-range: ${range}; src: url(data:font/woff2;base64,${cut.toString('base64')}); }`;
}
