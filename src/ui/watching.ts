import { effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { openDialogs } from './widgets/dialog.tsx';

/** Whether an unfinished round is on screen, which nothing may interrupt. */
export const roundUnderWay = signal(false);

type Watched = { setWatched(watched: boolean): void; catchUp(): void; leave(): void; underWay(): boolean };

/** Tells a game when the player can see it, when they have left it, and when another tab may have played on. */
export function useWatching(owner: object, game: Watched): void {
  useLayoutEffect(() => {
    const update = (): void =>
      game.setWatched(!document.hidden && document.visibilityState !== 'hidden' && openDialogs.peek() === 0);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('visibilitychange', update, options);
    addEventListener('pageshow', update, options);
    addEventListener('pagehide', () => game.setWatched(false), options);
    addEventListener('storage', game.catchUp, options);
    const stops = [
      openDialogs.subscribe(() => untracked(update)),
      effect(() => {
        roundUnderWay.value = game.underWay();
      }),
    ];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
      game.setWatched(false);
      game.leave();
      roundUnderWay.value = false;
    };
  }, [owner]);
}
