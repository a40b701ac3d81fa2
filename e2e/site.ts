import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export async function listen(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: String(server.address().port), stop: () => server.close().closeAllConnections() };
}

/** The built site, on a static host that answers to any name. */
export function hostSite() {
  const types = { js: 'text/javascript', html: 'text/html' };
  return listen(({ url }, response) => {
    const name = url.split('?')[0].slice(1) || 'index.html';
    response.writeHead(200, { 'Content-Type': types[name.split('.')[1]] ?? 'application/octet-stream' });
    response.end(
      ['other.html', 'favicon.ico'].includes(name)
        ? ''
        : readFileSync(new URL(`../dist/web/${name}`, import.meta.url)),
    );
  });
}
