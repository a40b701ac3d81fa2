import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { whereRecentEnough } from './oldest-browsers.ts';
import { type Parts, preloading, starting } from './page-parts.ts';

/** Stands for a file's address until the loader has made one. */
export function addressInPage(fileName: string): string {
  return `zihin-module:${fileName}`;
}

/** Gives each module a blob's address when it is first wanted. */
const LOADER = `
var addresses = {};
var read = new Promise(function (done) { addEventListener('DOMContentLoaded', done); });
function addressOf(name) {
  return addresses[name] = addresses[name] || URL.createObjectURL(new Blob([
    document.getElementById(name).text.replace(/zihin-module:([\\w.-]+)/g, function (_, other) { return addressOf(other); })
  ], { type: 'text/javascript' }));
}
window.zihinModule = function (name) {
  var text = document.getElementById(name);
  return text && text.nextSibling ? Promise.resolve(addressOf(name)) : read.then(function () { return addressOf(name); });
};`;

/**
 * Moves the modules of a bundle into its page. Modules lie there as text, so a screen costs nothing
 * until it is opened. Loaded from a blob, with V8's hint to compile it all, each is compiled off the main thread.
 */
export function onePage(html: string, parts: Parts): string {
  const scripts = [
    ...[...parts.workers, ...parts.first, ...parts.languages].map(asText),
    whereRecentEnough(LOADER + starting(parts) + preloading(parts, parts.first)),
    ...parts.later.map(asText),
    ...parts.rare.map(({ fileName, source }) => inert(fileName, selfUnpacking(source))),
  ];
  return html.replace('</body>', (end) => scripts.join('') + end);
}

function asText(file: Rolldown.OutputChunk | Rolldown.OutputAsset): string {
  const source = (file.type === 'chunk' ? file.code : String(file.source))
    .replace(/\bimport\(["`]\.\/([\w.-]+\.js)["`]\)/g, 'zihinModule("$1").then((at)=>import(at))')
    .replace(/"\.\/([\w.-]+\.js)"/g, `"${addressInPage('$1')}"`);
  return inert(file.fileName, `//# allFunctionsCalledOnLoad\n${source}`);
}

/**
 * The page's parser holds up the first screen for as long as it has text to read, so a large worker is packed.
 * It unpacks itself at its first message, and is then given that message again.
 */
function selfUnpacking(worker: string | Uint8Array): string {
  return `addEventListener('message', ({ data }) => {
  const packed = Uint8Array.from(atob('${gzipSync(worker, { level: 9 }).toString('base64')}'), (byte) => byte.charCodeAt(0));
  new Response(new Response(packed).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer().then((source) => {
    importScripts(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
    dispatchEvent(new MessageEvent('message', { data }));
  }).catch(reportError);
}, { once: true });`;
}

function inert(id: string, source: string): string {
  return `<script type="text/plain" id="${id}">${source.replace(/<(\/script|!--)/gi, '\\x3C$1')}</script>`;
}
