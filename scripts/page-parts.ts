import type { Rolldown } from 'vite';
import { isLocale } from '../src/i18n/locale.ts';

type Chunk = Rolldown.OutputChunk;
type Asset = Rolldown.OutputAsset;

/** What a build has made, by when the page wants it. */
export type Parts = {
  styles: Asset;
  entry: string;
  workers: Asset[];
  /** The entry, the app that it loads, and all that they import. */
  first: Chunk[];
  languages: Chunk[];
  later: Chunk[];
  /** Workers that are large and seldom wanted. Nothing runs or compiles them until then. */
  rare: Asset[];
};

const RARE_WORKER = /\bpdf-reader-/;

export function partsOf(bundle: Rolldown.OutputBundle): Parts {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const assets = Object.values(bundle).filter((file) => file.type === 'asset');
  const entry = chunks.find(({ isEntry }) => isEntry);
  const styles = assets.find(({ fileName }) => fileName.endsWith('.css'));
  if (!entry || !styles) throw new Error('The build made no entry, or no styles.');
  const named = (names: string[]): Chunk[] => chunks.filter(({ fileName }) => names.includes(fileName));
  const withImports = (chunk: Chunk): Chunk[] => [chunk, ...named(chunk.imports).flatMap(withImports)];
  const first = [...new Set([entry, ...named(entry.dynamicImports)].flatMap(withImports))];
  const languages = chunks.filter(({ name }) => isLocale(name));
  const workers = assets.filter(({ fileName }) => fileName.endsWith('.js'));
  return {
    styles,
    entry: entry.fileName,
    workers: workers.filter(({ fileName }) => !RARE_WORKER.test(fileName)),
    first,
    languages,
    later: chunks.filter((chunk) => !first.includes(chunk) && !languages.includes(chunk)),
    rare: workers.filter(({ fileName }) => RARE_WORKER.test(fileName)),
  };
}

/** All but the rare ones. */
export function scriptsOf({ workers, first, languages, later }: Parts): string[] {
  return [...workers, ...first, ...languages, ...later].map(({ fileName }) => fileName);
}

// The sources below are for any browser to read, and call an `addressOf` that the page supplies.

/** Has the browser fetch and compile these modules, and the language of the link or the browser, all at once. */
export function preloading({ languages }: Parts, modules: Chunk[] = []): string {
  const byLanguage = Object.fromEntries(languages.map(({ name, fileName }) => [name, fileName]));
  return `
var linked = /[?&]lang=(\\w+)/.exec(location.href);
var language = ${JSON.stringify(byLanguage)}[(linked ? linked[1] : navigator.language).slice(0, 2)];
${JSON.stringify(modules.map(({ fileName }) => fileName))}.concat(language || []).forEach(function (name) {
  var hint = document.createElement('link');
  hint.rel = 'modulepreload';
  hint.href = addressOf(name);
  document.head.appendChild(hint);
});`;
}

export function starting({ entry }: Parts): string {
  return `
var script = document.createElement('script');
script.type = 'module';
script.src = addressOf('${entry}');
document.body.appendChild(script);`;
}
