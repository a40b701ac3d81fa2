import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export async function listen(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: String(server.address().port), stop: () => server.close().closeAllConnections() };
}

const SITE_PATH = '/games/zihin/';
const TYPES = { js: 'text/javascript', html: 'text/html', png: 'image/png' };

/**
 * The built site under a sub-path, on a static host that answers to any name and redirects `index.html` to its
 * folder. `release()` stands for a later build, with another page and without this one's Help.
 */
export async function hostSite() {
  let isLater = false;
  const asked: string[] = [];
  const later = {
    'index.html': (text) => text.replace('<body', '<body id="later"'),
    'sw.js': (text) => text.replace('"revision":"', '$&later').replace(/\{[^{]*help-page[^}]*\},?/, ''),
  };
  const host = await listen(({ url }, response) => {
    const path = url.split('?')[0];
    if (!path.startsWith(SITE_PATH)) return response.writeHead(200, { 'Content-Type': TYPES.html }).end();
    if (path.endsWith('index.html')) return response.writeHead(308, { Location: SITE_PATH }).end();
    const name = path.replace(SITE_PATH, '') || 'index.html';
    const file = new URL(`../dist/web/${name}`, import.meta.url);
    asked.push(name);
    if (!existsSync(file) || (isLater && name.includes('help-page'))) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[name.split('.').at(-1)] ?? 'application/octet-stream' });
    response.end(isLater && later[name] ? later[name](readFileSync(file, 'utf8')) : readFileSync(file));
  });
  const release = () => {
    isLater = true;
    asked.length = 0;
  };
  return { ...host, asked, release, at: (name = '127.0.0.1') => `http://${name}:${host.port}${SITE_PATH}` };
}
