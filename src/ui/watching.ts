import { effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Round } from '../core/round.ts';
import type { Table } from '../core/table.ts';
import { useListener } from './use-listener.ts';
import { openDialogs } from './widgets/dialog.tsx';

/** Whether an unfinished round is on screen, which nothing may interrupt. */
export const roundUnderWay = signal(false);

/** Tells a game when the player can see it, when they have left it, and when another tab may have played on. */
export function useWatching<R extends Round, State, Refusal>(
  table: Table<R, State, Refusal>,
  game: { setWatched(watched: boolean): void } = table,
): void {
  const update = (): void =>
    game.setWatched(!document.hidden && document.visibilityState !== 'hidden' && openDialogs.peek() === 0);
  useListener(['visibilitychange', 'pageshow'], update);
  useListener(['pagehide'], () => game.setWatched(false));
  useListener(['storage'], () => table.catchUp() || table.reconsider());
  useLayoutEffect(() => {
    const stops = [
      openDialogs.subscribe(() => untracked(update)),
      effect(() => {
        roundUnderWay.value = table.current.value?.round.result === undefined;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      game.setWatched(false);
      table.leave();
      roundUnderWay.value = false;
    };
  }, [table]);
}
