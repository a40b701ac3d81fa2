import { signal } from '@preact/signals';
import { WEB_GAMES } from '../games/web.ts';

/** `visit` counts navigations, so that following a link to the same address opens it afresh. */
export type Route = { path: string; params: URLSearchParams; visit: number };

export const route = signal(readAddress(0));

/** Where an empty screen sends the player. */
export const FIRST_GAME = `#/${WEB_GAMES[0]?.game.format.game}`;

export function followAddress(): void {
  addEventListener('hashchange', reopen);
  // A link to the very address on show changes no hash.
  addEventListener('click', ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = target instanceof Element && !(ctrlKey || metaKey || shiftKey) && target.closest('a');
    if (link && link.href === location.href) reopen();
  });
}

/** Opens the current address again, as if it had just been followed. */
export function reopen(): void {
  route.value = readAddress(route.peek().visit + 1);
}

function readAddress(visit: number): Route {
  const [path = '', ...query] = location.hash.slice(1).split('?');
  return { path: path.replace(/^\/|\/$/g, ''), params: new URLSearchParams(query.join('&')), visit };
}
