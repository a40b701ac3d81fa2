import type { Rolldown } from 'vite';
import { IS_RECENT_ENOUGH } from './oldest-browsers.ts';

/** Gives each module a blob's address when it is first wanted. Written for any browser to read. */
const loaderFor = (entry: string): string => `if (${IS_RECENT_ENOUGH}) (function () {
var addresses = {};
var read = new Promise(function (done) { addEventListener('DOMContentLoaded', done); });
function addressOf(name) {
  return addresses[name] = addresses[name] || URL.createObjectURL(new Blob([
    document.getElementById(name).text.replace(/zihin-module:([\\w.-]+)/g, function (_, other) { return addressOf(other); })
  ], { type: 'text/javascript' }));
}
window.zihinModule = function (name) { return read.then(function () { return addressOf(name); }); };
var script = document.createElement('script');
script.type = 'module';
script.src = addressOf('${entry}');
document.body.append(script);
})(); else document.getElementById('too-old').removeAttribute('hidden');`;

/**
 * Moves the styles and modules of a bundle into its page. Modules lie there as text, so a screen costs nothing
 * until it is opened. Loaded from a blob, with V8's hint to compile it all, each is compiled off the main thread.
 */
export function inlined(html: string, bundle: Rolldown.OutputBundle): string {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry);
  const styles = files.find(({ fileName }) => fileName.endsWith('.css'));
  if (!entry || styles?.type !== 'asset') throw new Error('The build made no entry, or no styles.');
  for (const { fileName } of [styles, ...chunks]) delete bundle[fileName];

  const withImports = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => [
    chunk,
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
  ];
  const first = new Set(withImports(entry));
  const scripts = [
    ...[...first].map(asText),
    `<script>${loaderFor(entry.fileName)}</script>`,
    ...chunks.filter((chunk) => !first.has(chunk)).map(asText),
  ];
  return html
    .replace(/<script type="module"[^>]*><\/script>/, '')
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(styles.source)}</style>`)
    .replace('</body>', (end) => scripts.join('') + end);
}

function asText({ fileName, code }: Rolldown.OutputChunk): string {
  const source = code
    .replace(/\bimport\(["`]\.\/([\w.-]+\.js)["`]\)/g, 'zihinModule("$1").then((at)=>import(at))')
    .replace(/"\.\/([\w.-]+\.js)"/g, '"zihin-module:$1"')
    .replace(/<(\/script|!--)/gi, '\\x3C$1');
  return `<script type="text/plain" id="${fileName}">//# allFunctionsCalledOnLoad\n${source}</script>`;
}
