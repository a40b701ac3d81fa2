import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

export const LINE = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const PACKET_BYTES = 1460;
const PACKET_MS = (PACKET_BYTES * 8000) / LINE.bitsPerSecond;
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Serves a folder gzipped, over one slow line that all its responses share. The server does the slowing, since
 * a browser's own throttling may miss what a worker fetches.
 */
export async function slowHost(folder: string): Promise<{ address: string; stop(): void }> {
  const zipped = new Map<string, Buffer>();
  let freeAt = 0;
  const server = createServer(async ({ url = '' }, response) => {
    const name = url.slice(1) || 'index.html';
    const roundTrip = setTimeout(LINE.roundTripMs);
    const body = zipped.get(name) ?? gzipSync(readFileSync(join(folder, name)));
    zipped.set(name, body);
    await roundTrip;
    response.writeHead(200, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Content-Length': body.length,
      // As GitHub Pages sends.
      'Cache-Control': 'max-age=600',
    });
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET_BYTES) {
      // A timer that fires late is made up for by the next.
      freeAt = Math.max(freeAt, performance.now() - (sent > 0 ? PACKET_MS : 0)) + PACKET_MS;
      await setTimeout(Math.max(0, freeAt - performance.now()));
      response.write(body.subarray(sent, sent + PACKET_BYTES));
    }
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}/`, stop: () => server.close().closeAllConnections() };
}
