import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { quoted } from '../../core/text.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { checkPictures } from './pictures.ts';
import { createAppServer, SIGNATURE_HEADER } from './server.ts';

export type ServeOptions = { port: string; open: boolean; pictures?: string; lang?: string };

const HOST = '127.0.0.1';
const MAX_PORT = 65_535;
const PROBE_TIMEOUT_MS = 2000;
/** Beside the bundled command line, in `dist/`. */
const APP_FOLDER = '../web';

export async function serve({ port, open: opens, pictures, lang }: ServeOptions): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) throw new BadInput(t().badPort(quoted(port), MAX_PORT));
  if (pictures !== undefined) await checkPictures(pictures);
  const route = `${pictures === undefined ? '' : 'recall'}${lang ? `?lang=${lang.toLowerCase()}` : ''}`;
  const addressOf = (at: number | string): string => `http://${HOST}:${at}/${route && `#/${route}`}`;

  const server = createAppServer(fileURLToPath(new URL(APP_FOLDER, import.meta.url)), pictures);
  let address = addressOf(port);
  try {
    await once(server.listen(Number(port), HOST), 'listening');
    address = addressOf((server.address() as AddressInfo).port);
    console.log(t().serving(address));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw new BadInput(message);
    if (!(await isZihin(address))) throw new BadInput(t().portTaken(port));
    if (pictures !== undefined) throw new BadInput(t().stopFirst(port));
    console.log(t().alreadyServing(address));
  }
  // The address is printed, so a machine that cannot open it has lost nothing.
  if (opens && hasDesktop()) await open(address).catch(() => undefined);
}

async function isZihin(address: string): Promise<boolean> {
  const request = fetch(address, {
    method: 'HEAD',
    redirect: 'manual',
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  });
  return request.then(
    ({ headers }) => headers.has(SIGNATURE_HEADER),
    () => false,
  );
}

function hasDesktop(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, BROWSER } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME || BROWSER);
}
