import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { asciiScript } from './ascii.ts';
import { whereRecentEnough } from './oldest-browsers.ts';
import { type Parts, preloading, starting } from './page-parts.ts';

/** Stands for a file's address until the loader has made one. */
export function addressInPage(fileName: string): string {
  return `zihin-module:${fileName}`;
}

/** Gives each module a blob's address when it is first wanted, once it and all that it names are read and unpacked. */
const LOADER = `
var addresses = {};
var read = new Promise(function (done) { addEventListener('DOMContentLoaded', done); });
function addressOf(name) {
  return addresses[name] = addresses[name] || URL.createObjectURL(new Blob([
    document.getElementById(name).textContent.replace(/zihin-module:([\\w.-]+)/g, function (_, other) { return addressOf(other); })
  ], { type: 'text/javascript' }));
}
function unpack(element) {
  var text = atob(element.textContent), bytes = new Uint8Array(text.length);
  for (var at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'))).text()
    .then(function (source) { element.textContent = source; });
}
var readied = {};
function ready(name) {
  var element = document.getElementById(name);
  return readied[name] = readied[name] || (element && element.nextSibling ? Promise.resolve() : read)
    .then(function () { element = document.getElementById(name); return 'packed' in element.dataset && unpack(element); })
    .then(function () {
      var others = addresses[name] ? [] : element.textContent.match(/zihin-module:[\\w.-]+/g) || [];
      return Promise.all(others.map(function (other) { return ready(other.split(':')[1]); }));
    });
}
window.zihinModule = function (name) {
  return ready(name).then(function () { return addressOf(name); });
};`;

/**
 * Moves the modules of a bundle into its page. Modules lie there as text, so a screen costs nothing
 * until it is opened. Loaded from a blob, with V8's hint to compile it all, each is compiled off the main thread.
 */
export function onePage(html: string, parts: Parts): string {
  const scripts = [
    ...[...parts.workers, ...parts.first, ...parts.languages].map(asText),
    whereRecentEnough(LOADER + starting(parts) + preloading(parts, parts.first)),
    // Smallest first, so that no screen's code waits behind a library's.
    ...parts.later.toSorted((a, b) => a.code.length - b.code.length).map(asText),
    ...parts.rare.map(asPacked),
  ];
  return html.replace('</body>', (end) => scripts.join('') + end);
}

function asText(file: Rolldown.OutputChunk | Rolldown.OutputAsset): string {
  const source = (file.type === 'chunk' ? file.code : String(file.source))
    .replace(/\bimport\(["`]\.\/([\w.-]+\.js)["`]\)/g, 'zihinModule("$1").then((at)=>import(at))')
    .replace(/"\.\/([\w.-]+\.js)"/g, `"${addressInPage('$1')}"`)
    .replace(/<(\/script|!--)/gi, '\\x3C$1');
  return `<script type="text/plain" id="${file.fileName}">//# allFunctionsCalledOnLoad\n${asciiScript(source)}</script>`;
}

/** The parser gives way to the first screen only between elements, so the text is cut into many. */
function asPacked({ fileName, source }: Rolldown.OutputAsset): string {
  const text = gzipSync(source, { level: 9 }).toString('base64');
  return `<div hidden id="${fileName}" data-packed>${text.replace(/.{1,30000}/g, '<i>$&</i>')}</div>`;
}
