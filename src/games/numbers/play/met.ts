// What a player has met that the history cannot tell: deals opened but not finished, and answers shown.
import * as v from 'valibot';
import { type Day, today } from '../../../core/calendar.ts';
import { day, type Summary } from '../../../core/round.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import type { PortableValue } from '../../../storage/backup/contents.ts';
import { defineFormat } from '../../../storage/format.ts';
import type { Player } from '../../../storage/player.ts';
import type { Store } from '../../../storage/store.ts';
import { isNumbers, type NumbersRound } from '../rules/record.ts';
import { wasScored } from '../scores/leaderboard.ts';

/** Of each list, the latest so many are kept. */
const CAPACITY = 2000;

const opened: PortableValue<{ deals: string[] }> = {
  key: 'zihin:seen',
  format: defineFormat({ version: 1, schema: v.object({ deals: v.array(v.string()) }) }),
  unite(here, { deals }) {
    const later = new Set(deals);
    return { deals: [...(here?.deals ?? []).filter((key) => !later.has(key)), ...later].slice(-CAPACITY) };
  },
};

/** Each deal's day is the last on which its answer was shown. It is null if the deal was only opened again. */
const spoiled: PortableValue<{ deals: Record<string, Day | null> }> = {
  key: 'zihin:spoiled',
  format: defineFormat({ version: 1, schema: v.object({ deals: v.record(v.string(), v.nullable(day)) }) }),
  unite(here, { deals }) {
    const all = new Map(Object.entries(here?.deals ?? {}));
    for (const [key, shownOn] of Object.entries(deals)) {
      const earlier = all.get(key) ?? null;
      all.delete(key);
      all.set(key, (shownOn ?? '') > (earlier ?? '') ? shownOn : earlier);
    }
    return { deals: Object.fromEntries([...all].slice(-CAPACITY)) };
  },
};

export const MET_IN_BACKUPS: PortableValue[] = [opened, spoiled];

/** Notes that a deal is being opened. If the player has met it before, no attempt at it is a first one any more. */
export function meet(player: Player, deal: Deal, history: readonly Summary[]): void {
  const { store } = player;
  const key = dealKey(deal);
  const metBefore =
    store.read(opened.key, opened.format)?.deals.includes(key) ||
    // Scores may have come with no rounds, by import.
    wasScored(player, deal) ||
    history.some(
      (round) => isNumbers(round) && round.puzzle.target === deal.target && dealKey(round.puzzle) === key,
    );
  add(store, opened, { deals: [key] });
  if (metBefore) add(store, spoiled, { deals: { [key]: null } });
}

export function noteAnswerShown({ store }: Player, ...deals: Deal[]): void {
  add(store, spoiled, { deals: Object.fromEntries(deals.map((deal) => [dealKey(deal), today()])) });
}

/** An unfinished round, with what has been shown of its deal, in any tab, written into it. */
export function withSpoilers({ store }: Player, round: NumbersRound): NumbersRound {
  const shownOn = store.read(spoiled.key, spoiled.format)?.deals[dealKey(round.puzzle)];
  if (shownOn === undefined) return round;
  // Release 1.0.0 goes by the origin alone.
  const origin = round.origin === 'repeat' || round.origin === 'solver' ? round.origin : 'retry';
  if (origin === round.origin && (shownOn ?? undefined) === round.shownOn) return round;
  return { ...round, origin, ...(shownOn && { shownOn }) };
}

function add<Value>(store: Store, { key, format, unite }: PortableValue<Value>, more: Value): void {
  store.update(key, format, (here) => unite(here, more));
}
