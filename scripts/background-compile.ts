import { IS_RECENT_ENOUGH } from './oldest-browsers.ts';

const LOADER = `if (${IS_RECENT_ENOUGH}) {
var script = document.createElement('script');
script.src = URL.createObjectURL(new Blob([document.getElementById('app-source').text], { type: 'text/javascript' }));
document.body.append(script);
} else document.getElementById('too-old').removeAttribute('hidden');`;

/**
 * An inline script is compiled on the main thread, a function at a time as each is first called. Loaded from
 * a blob, with V8's hint to compile it all, the app is compiled on another thread instead, and starts sooner.
 */
export function compiledInBackground(html: string): string {
  const app = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html);
  if (!app) throw new Error('The page has no inline module.');
  const source = `//# allFunctionsCalledOnLoad\n'use strict';(()=>{${app[1]}\n})()`;
  const scripts = `<script type="text/plain" id="app-source">${source}</script><script>${LOADER}</script>`;
  return html.replace(app[0], '').replace('</body>', (end) => scripts + end);
}
