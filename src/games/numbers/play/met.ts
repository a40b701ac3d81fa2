// What a player has met that the history cannot tell: deals opened but not finished, and answers shown.
import * as v from 'valibot';
import { localDay, today } from '../../../core/calendar.ts';
import { replay, type Setup, type Summary } from '../../../core/round.ts';
import type { Step } from '../../../solver/arithmetic.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import type { PortableValue } from '../../../storage/backup/contents.ts';
import { defineFormat } from '../../../storage/format.ts';
import type { Player } from '../../../storage/player.ts';
import type { Store } from '../../../storage/store.ts';
import type { Answered } from '../../game.ts';
import { wasScored } from '../progress/leaderboard.ts';
import { numbersRules } from '../rules/index.ts';
import { modeOf } from '../rules/modes.ts';
import { isNumbers, type NumbersRound } from '../rules/record.ts';
import { type Pool, tilesOf } from '../rules/rules.ts';
import { CAPACITY, dayShown, type Note, spoilers } from './spoilers.ts';
import { smallestDeals, subsetsOf } from './tiles-used.ts';

const opened: PortableValue<{ deals: string[] }> = {
  key: 'zihin:seen',
  format: defineFormat({ version: 1, schema: v.object({ deals: v.array(v.string()) }) }),
  unite(here, { deals }) {
    const later = new Set(deals);
    return { deals: [...(here?.deals ?? []).filter((key) => !later.has(key)), ...later].slice(-CAPACITY) };
  },
};

export const MET_IN_BACKUPS: PortableValue[] = [opened, spoilers];

export function hasMetAny(store: Store): boolean {
  return store.read(opened.key, opened.format) !== undefined;
}

/** Notes that a deal is being opened. If the player has met it before, no attempt at it is a first one any more. */
export function meet(
  player: Player,
  setup: Setup<NumbersRound>,
  history: readonly Summary[],
): Setup<NumbersRound> {
  const { store } = player;
  const { puzzle } = setup;
  const key = dealKey(puzzle);
  const wasPlayed =
    // Scores may have come with no rounds, by import.
    wasScored(player, puzzle) ||
    history.some(
      (round) => isNumbers(round) && round.puzzle.target === puzzle.target && dealKey(round.puzzle) === key,
    );
  if (wasPlayed || store.read(opened.key, opened.format)?.deals.includes(key))
    add(store, spoilers, { deals: { [key]: { again: true } }, ways: {} });
  add(store, opened, { deals: [key] });
  return wasPlayed ? asRetry(setup) : setup;
}

export function noteAnswerShown({ store }: Player, ...answered: Answered[]): void {
  note(store, answered, { on: today() });
}

/** The id of the round itself, unless it is a further try. */
export function firstTryOf({ id, continues }: NumbersRound): string {
  return continues ?? id;
}

/** Whether more of a round's deal has been given away than its own hints. */
export function wasAnswerShown({ store }: Player, round: NumbersRound): boolean {
  const own = store.read(spoilers.key, spoilers.format)?.deals[dealKey(round.puzzle)];
  return own?.on !== undefined && own.hintIn !== firstTryOf(round);
}

/** Whether any try at it has had a hint. */
export function wasHintShown({ store }: Player, round: NumbersRound): boolean {
  return (
    store.read(spoilers.key, spoilers.format)?.deals[dealKey(round.puzzle)]?.hintIn === firstTryOf(round)
  );
}

/** A hint is paid for in its own round and the further tries at it, and spoils every other. */
export function noteHintShown({ store }: Player, round: NumbersRound, steps: readonly Step[]): void {
  note(store, [{ ...round.puzzle, ways: [{ steps }] }], { on: today(), hintIn: firstTryOf(round) });
}

/** An unfinished round, with what has been shown of its deal, in any tab, written into it. */
export function withSpoilers({ store }: Player, round: NumbersRound): NumbersRound {
  const { deals = {}, ways = {} } = store.read(spoilers.key, spoilers.format) ?? {};
  const own = deals[dealKey(round.puzzle)] ?? {};
  const isPaidFor = ({ hintIn }: Note): boolean =>
    hintIn === firstTryOf(round) && round.moves.some(({ type }) => type === 'hint');
  const shownOn = [own, { on: round.shownOn }, ...waysOpenTo(round, ways)]
    .flatMap((each) => (!isPaidFor(each) && dayShown(each)) || [])
    .sort()
    .at(-1);
  // A daily has no clock, so a look at its deal gains nothing. It also opens by itself, as the part before it ends.
  if (shownOn === undefined && (!own.again || round.daily)) return round;
  const spoiled = { ...asRetry(round), ...(shownOn && { shownOn }) };
  return spoiled.origin === round.origin && spoiled.shownOn === round.shownOn ? round : spoiled;
}

function asRetry<Attempt extends Setup<NumbersRound>>(attempt: Attempt): Attempt {
  return attempt.origin === 'repeat' || attempt.origin === 'solver'
    ? attempt
    : { ...attempt, origin: 'retry' };
}

/**
 * The notes of the ways that can be played from the deal, or from a position since reached.
 * Only a link's deal can have been looked up in advance. Any other would meet old ways by mere chance.
 */
function waysOpenTo(round: NumbersRound, ways: Record<string, Note>): Note[] {
  const { puzzle, origin, startedAt } = round;
  const notesFor = (pool: Pool): Note[] =>
    (modeOf(round).recipe.useAll ? [tilesOf(pool)] : subsetsOf(tilesOf(pool))).flatMap(
      (tiles) => ways[dealKey({ tiles, target: puzzle.target })] ?? [],
    );
  const state = replay(numbersRules, round);
  const pools = state.ok ? [...state.value.steps.map(({ poolBefore }) => poolBefore), state.value.pool] : [];
  const fresh = pools.flatMap(notesFor).filter((each) => (dayShown(each) ?? '') >= localDay(startedAt));
  return origin === 'link' ? [...notesFor(puzzle.tiles), ...fresh] : fresh;
}

function note(store: Store, answered: Answered[], shown: Note): void {
  const byKey = (deals: Deal[]) => Object.fromEntries(deals.map((deal) => [dealKey(deal), shown]));
  add(store, spoilers, { deals: byKey(answered), ways: byKey(answered.flatMap(smallestDeals)) });
}

function add<Value>(store: Store, { key, format, unite }: PortableValue<Value>, more: Value): void {
  store.update(key, format, (here) => unite(here, more, key));
}
