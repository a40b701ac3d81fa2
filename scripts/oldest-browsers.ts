import { tsImport } from 'tsx/esm/api';
import { LOCALES, languageOf } from '../src/i18n/locale.ts';
import type { en } from '../src/web/messages/en.ts';

/** The build lowers its syntax and styles to these, and the linter forbids the methods that they lack. */
const OLDEST = { Chrome: 109, Safari: 16, Firefox: 121 };

export const TARGETS = Object.entries({ ...OLDEST, iOS: OLDEST.Safari }).map(
  ([name, version]) => name.toLowerCase() + version,
);

/** For PostCSS. The bundler would lower `(width < 760px)` to a `not (…)` that Safari reads only from 16.4. */
export const plainMediaQueries = {
  postcssPlugin: 'zihin-plain-media-queries',
  AtRule: {
    media(rule: { params: string }): void {
      rule.params = rule.params.replace(
        /\((width|height) < (\d+)px\)/g,
        (_, side, limit) => `(max-${side}: ${limit - 0.02}px)`,
      );
    },
  },
};

const IS_RECENT_ENOUGH =
  "window.CSS&&CSS.supports('height','1dvh')&&CSS.supports('container-type','size')&&CSS.supports('selector(:has(a))')";

/** A script that any browser can read. It runs `source` where the app will work, and elsewhere says that it cannot. */
export function whereRecentEnough(source: string): string {
  return `<script>if (${IS_RECENT_ENOUGH}) (function () {${source}})(); else document.getElementById('too-old').removeAttribute('hidden');</script>`;
}

/** What the page says when the app cannot run, in every language, since nothing is there to choose one. */
export async function cannotRunNotices(): Promise<string> {
  const browsers = Object.entries(OLDEST).map((browser) => browser.join(' '));
  const inEvery = async (say: (words: typeof en) => string): Promise<string> => {
    const paragraphs = LOCALES.map(async (code) => {
      const words = (await tsImport(`../src/web/messages/${code}.ts`, import.meta.url))[code];
      return `<p lang="${languageOf(code).htmlLang}">${say(words)}</p>`;
    });
    return (await Promise.all(paragraphs)).join('');
  };
  const tooOld = await inEvery((words) => words.tooOld(browsers.join(', ')));
  return `<noscript>${await inEvery((words) => words.needsScript)}</noscript><div id="too-old" hidden>${tooOld}</div>`;
}
