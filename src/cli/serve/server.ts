import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import sirv from 'sirv';
import { isPictureName } from '../../people/sets/file-names.ts';
import { listPictures } from './pictures.ts';

/** Lets a second `zihin` tell the first from some other program on its port. */
export const SIGNATURE_HEADER = 'x-zihin';
/** Any other name means a web page that has pointed its own domain at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves the built app, and one folder's pictures if it is given. */
export function createAppServer(appFolder: string, picturesFolder?: string): Server {
  // `dev` looks files up at each request, so that a rebuild is served whole.
  const app = sirv(appFolder, { dev: true, etag: true });
  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    response.setHeader(SIGNATURE_HEADER, '1');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    if (!OWN_HOST.test(request.headers.host ?? '')) return response.writeHead(403).end();
    if (request.method !== 'GET' && request.method !== 'HEAD') return response.writeHead(405).end();
    // Files are small and sent whole. The file server would trust any range, and a bad one ends the process.
    delete request.headers.range;
    const [path = ''] = (request.url ?? '').split('?');
    if (picturesFolder === undefined || !path.startsWith('/pictures')) return app(request, response);

    const listing = await listPictures(picturesFolder);
    const send = (type: string, body: string | Buffer): unknown =>
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    if (path === '/pictures.json') return send('application/json', JSON.stringify(listing));
    // The name comes from the listing, never from the request.
    const file = listing.files.find(({ name }) => `/pictures/${name}` === decodeURIComponent(path));
    if (!file || !isPictureName(file.name)) return response.writeHead(404).end();
    const type = extname(file.name).slice(1).toLowerCase().replace('jpg', 'jpeg');
    return send(`image/${type}`, await readFile(join(picturesFolder, file.name)));
  };
  return createServer((request, response) => {
    respond(request, response).catch(() => response.writeHead(404).end());
  });
}
