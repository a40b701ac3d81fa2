import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { TYPEFACE_PACKAGE } from './typeface-plugin.ts';

export const NOTICES_FILE = 'LICENSES.md';

const licenceOf = (name: string): string => readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim();

/** Works that reach a build by other ways than an import, and so are missing from the bundler's own list. */
const WORKS = {
  faceNames: () => `## Unicode CLDR: the names of the faces\n\n${licenceOf('cldr-annotations-full')}`,
  faces: () =>
    '## Twemoji: the faces\n\nCopyright Twitter, Inc. and other contributors (https://github.com/discord/twemoji). Licensed under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). Their coordinates have been rounded.',
  // A worker is bundled apart from the page. The legacy build has parts of core-js in it.
  pdfReader: () =>
    `## PDF.js: reads rosters\n\nCopyright Mozilla Foundation.\n\n${licenceOf('pdfjs-dist')}\n\n## core-js: a part of PDF.js\n\n${licenceOf('core-js-compat')}`,
  typeface: () => `## Besley: the typeface\n\n${licenceOf(TYPEFACE_PACKAGE)}`,
};

/** Packages that ship no notice, each with the file in which their author gives the same one. */
const NOTICE_ELSEWHERE: Record<string, string> = { sirv: 'mrmime/license', '@polka/url': 'mrmime/license' };

/** Fills the bundler's empty entries, and throws if it cannot. */
export function withEveryNotice(list: string): string {
  return list
    .trim()
    .replace(/^## (\S+) - \d.*(?=\s*(?:^## \S+ - \d|(?![\s\S])))/gm, (heading, name: string) => {
      const file = NOTICE_ELSEWHERE[name];
      if (!file) throw new Error(`${name} is bundled, but has no licence text.`);
      return `${heading}\n\n${readFileSync(`node_modules/${file}`, 'utf8').trim()}`;
    });
}

/** Adds Zihin's own licence, and those of the works named, to the bundler's list. */
export function notices(...works: (keyof typeof WORKS)[]): Plugin {
  return {
    name: 'zihin-notices',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const list = bundle[NOTICES_FILE];
        if (list?.type !== 'asset') throw new Error('The build made no list of licences.');
        const own = `# Zihin\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
        list.source = `${[own, withEveryNotice(String(list.source)), ...works.map((work) => WORKS[work]())].join('\n\n')}\n`;
      },
    },
  };
}
