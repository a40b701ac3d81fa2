import { useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../../solver/limits.ts';
import type { Solution } from '../../../../solver/types.ts';
import type { NumbersHost } from '../host.ts';

export const MAP_RANGE = { min: 100, max: 999 };

/** `difficulties` is by target, from the first of the range; there is none for too many tiles. */
export type TargetMap = { tiles: string; reachable: Set<number>; difficulties?: number[] };

type Found = { best?: Solution; all?: Solution[]; status: 'idle' | 'searching' | 'cancelled' };
export type Search = Found & { map: TargetMap | undefined; cancel(): void; restart(): void };

/** Runs the Solver page's searches, the quickest first, and abandons them when the question changes. */
export function useSearch(
  { run, cancel }: NumbersHost['longJobs'],
  tiles?: number[],
  target?: number,
): Search {
  const [found, setFound] = useState<Found>({ status: 'idle' });
  const [map, setMap] = useState<TargetMap>();
  const [attempt, setAttempt] = useState(0);
  const question = String(tiles);

  useLayoutEffect(() => {
    const add = (more: Partial<Found>): void => setFound((known) => ({ ...known, ...more }));
    const search = async (numbers: number[]): Promise<void> => {
      const listable = numbers.length <= LIMITS.listCount;
      if (target !== undefined) add({ best: await run('solve', numbers, target) });
      if (target !== undefined && listable) add({ all: await run('solutions', numbers, target) });
      if (map?.tiles !== question) {
        const reachable = new Set(await run('reachable', numbers, MAP_RANGE));
        const difficulties = listable ? await run('difficulties', numbers, MAP_RANGE) : undefined;
        setMap({ tiles: question, reachable, difficulties });
      }
      add({ status: 'idle' });
    };
    setFound({ status: tiles ? 'searching' : 'idle' });
    if (tiles) void search(tiles);
    return cancel;
  }, [question, target, attempt]);

  return {
    ...found,
    map: map?.tiles === question ? map : undefined,
    cancel() {
      cancel();
      setFound({ ...found, status: 'cancelled' });
    },
    restart: () => setAttempt(attempt + 1),
  };
}
