import * as v from 'valibot';
import { FORMAT_VERSION } from '../../core/round.ts';
import type { Store } from '../../core/store.ts';
import { loadScores } from './leaderboard.ts';
import { type Deal, dealKey } from './record.ts';

const SEEN_KEY = 'zihin:seen';
const CAPACITY = 2000;
const seenSchema = v.object({ version: v.literal(FORMAT_VERSION), deals: v.array(v.string()) });
const scoredDealSchema = v.object({ numbers: v.array(v.number()), target: v.number(), id: v.string() });

/** Remembers deals that were opened, finished or not, so that a second go is not taken for a first. */
export function markSeen(store: Store, deal: Deal): void {
  const key = dealKey(deal);
  store.update(SEEN_KEY, seenSchema, (seen) => ({
    version: FORMAT_VERSION as typeof FORMAT_VERSION,
    deals: [...(seen?.deals ?? []).filter((other) => other !== key), key].slice(-CAPACITY),
  }));
}

export function wasSeen(store: Store, deal: Deal): boolean {
  const key = dealKey(deal);
  if (store.read(SEEN_KEY, seenSchema)?.deals.includes(key)) return true;
  // Scores may have come from another device, by import.
  return loadScores(store).some(
    (entry) =>
      v.is(scoredDealSchema, entry) && dealKey({ tiles: entry.numbers, target: entry.target }) === key,
  );
}
