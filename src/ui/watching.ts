import { effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Round } from '../core/round.ts';
import type { Table } from '../core/table.ts';
import { openDialogs } from './widgets/dialog.tsx';

/** Whether an unfinished round is on screen, which nothing may interrupt. */
export const roundUnderWay = signal(false);

/** Tells a game when the player can see it, when they have left it, and when another tab may have played on. */
export function useWatching<R extends Round, State, Refusal>(
  table: Table<R, State, Refusal>,
  game: { setWatched(watched: boolean): void } = table,
): void {
  useLayoutEffect(() => {
    const update = (): void =>
      game.setWatched(!document.hidden && document.visibilityState !== 'hidden' && openDialogs.peek() === 0);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('visibilitychange', update, options);
    addEventListener('pageshow', update, options);
    addEventListener('pagehide', () => game.setWatched(false), options);
    addEventListener('storage', () => table.catchUp() || table.reconsider(), options);
    const stops = [
      openDialogs.subscribe(() => untracked(update)),
      effect(() => {
        roundUnderWay.value = table.current.value?.round.result === undefined;
      }),
    ];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
      game.setWatched(false);
      table.leave();
      roundUnderWay.value = false;
    };
  }, [table]);
}
