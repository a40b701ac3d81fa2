import * as v from 'valibot';
import { isFinished } from '../../../core/round.ts';
import type { Table } from '../../../core/table.ts';
import type { Deal } from '../../../solver/dealing/deal.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import { defineFormat } from '../../../storage/format.ts';
import type { Player } from '../../../storage/player.ts';
import type { Store } from '../../../storage/store.ts';
import type { ModeName } from '../rules/modes.ts';
import type { NumbersRound } from '../rules/record.ts';
import { loadScores } from '../scores/leaderboard.ts';

type Rounds = Pick<Table<NumbersRound, unknown, unknown>, 'last' | 'saved'>;

const SEEN_KEY = 'zihin:seen';
const CAPACITY = 2000;
const seenFormat = defineFormat({ version: 1, schema: v.object({ deals: v.array(v.string()) }) });
const scoredDealSchema = v.object({ numbers: v.array(v.number()), target: v.number(), id: v.string() });

/** Remembers deals that were opened, finished or not, so that a second go is not taken for a first. */
export function markSeen(store: Store, deal: Deal): void {
  const key = dealKey(deal);
  store.update(SEEN_KEY, seenFormat, (seen) => ({
    deals: [...(seen?.deals ?? []).filter((other) => other !== key), key].slice(-CAPACITY),
  }));
}

export function wasSeen({ store, sharedStore }: Player, deal: Deal): boolean {
  const key = dealKey(deal);
  if (store.read(SEEN_KEY, seenFormat)?.deals.includes(key)) return true;
  // Scores may have come from another device, by import.
  return loadScores(sharedStore).some(
    (entry) =>
      v.is(scoredDealSchema, entry) && dealKey({ tiles: entry.numbers, target: entry.target }) === key,
  );
}

/** The attempt at a deal that is under way, or is the one last on the table. */
export function findAttempt(table: Rounds, deal: Deal, mode: ModeName): NumbersRound | undefined {
  const candidates = [table.last(), ...table.saved.all().filter((round) => !isFinished(round))];
  return candidates.find((round) => round?.mode === mode && dealKey(round.puzzle) === dealKey(deal));
}

/** A first attempt left waiting is no longer one, once its deal is on the table again. */
export function spoilOtherAttempts(table: Rounds): void {
  const current = table.last();
  for (const round of table.saved.all()) {
    const twin = current && round.id !== current.id && dealKey(round.puzzle) === dealKey(current.puzzle);
    if (twin && !isFinished(round) && !round.daily) table.saved.save({ ...round, origin: 'retry' });
  }
}
