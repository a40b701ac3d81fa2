import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { type Summary, timestamp } from '../../../core/round.ts';
import { SIGNS } from '../../../solver/arithmetic.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import type { SharedList } from '../../../storage/backup/contents.ts';
import { canonical, defineFormat } from '../../../storage/format.ts';
import type { Player } from '../../../storage/player.ts';
import { FIRST_PLAYER } from '../../../storage/roster.ts';
import type { Store } from '../../../storage/store.ts';
import { t } from '../messages/index.ts';
import { clockOf, modeOf } from '../rules/modes.ts';
import { type FinishedNumbers, isNumbers, type NumbersSummary } from '../rules/record.ts';
import type { State } from '../rules/rules.ts';
import { standingOf, withStandings } from '../rules/standing.ts';

export const SCORES_KEY = 'birIslem:scores';
const CAPACITY = 1000;

/** The shape that the original Bir İşlem web game wrote. Zihin adds `id`, which tells the two apart. */
const entrySchema = v.looseObject({
  id: v.optional(v.string()),
  ts: timestamp,
  score: v.number(),
  target: v.number(),
  userValue: v.nullish(v.number()),
  userDiff: v.nullish(v.number()),
  stepsCount: v.nullish(v.number()),
  timeLeft: v.nullish(v.number()),
  playerName: v.nullish(v.string()),
  /** Left out while a device has one player. */
  playerId: v.optional(v.string()),
});
export type ScoreEntry = v.InferOutput<typeof entrySchema>;

/** Entries that cannot be read stay in the list as they are, and are only left out of view. */
const listFormat = defineFormat({ version: 1, schema: v.array(v.unknown()), unmarked: true });

/** The entry that this tab saved last. */
export const justSaved = signal<ScoreEntry | undefined>(undefined);

export const scoresInBackups: SharedList = {
  field: 'scores',
  key: SCORES_KEY,
  isEntry: isScoreEntry,
  load: ({ sharedStore }) => sharedStore.read(SCORES_KEY, listFormat) ?? [],
  merge: ({ sharedStore }, entries) => mergeScores(sharedStore, entries.filter(isScoreEntry)),
  describe: (count) => t().scoreCount(count),
};

function isScoreEntry(value: unknown): value is ScoreEntry {
  return v.is(entrySchema, value);
}

/** Oldest first. */
export function loadScores(store: Store): ScoreEntry[] {
  const stored = store.read(SCORES_KEY, listFormat) ?? [];
  const entries = stored.filter(isScoreEntry);
  if (entries.length < stored.length) store.problems.report('damaged');
  return entries;
}

export function saveScore(store: Store, entry: ScoreEntry): void {
  // Appended, not sorted: a clock set back must not make the newest score the first to go.
  store.update(SCORES_KEY, listFormat, (stored = []) =>
    stored.some((other) => isScoreEntry(other) && other.id === entry.id)
      ? stored
      : [...stored, entry].slice(-CAPACITY),
  );
  justSaved.value = entry;
}

/** The union of two lists, the same in whichever order they meet. */
function mergeScores(store: Store, entries: readonly ScoreEntry[]): boolean {
  return store.update(SCORES_KEY, listFormat, (stored = []) => {
    // Of two copies of a score, the one that has been given a name since is kept.
    const known = [...entries, ...stored.filter(isScoreEntry)].sort(
      (a, b) => Number(!!a.playerName) - Number(!!b.playerName),
    );
    const unique = [...new Map(known.map((entry) => [entry.id ?? `${entry.ts} ${gist(entry)}`, entry]))];
    unique.sort(([aKey, a], [bKey, b]) => a.ts - b.ts || (aKey < bKey ? -1 : 1));
    const unreadable = stored.filter((entry) => !isScoreEntry(entry));
    return [...unreadable, ...unique.map(([, entry]) => entry)].slice(-CAPACITY);
  });
}

/** An import can bring an earlier attempt at a deal that scored here. Its entry stays, but is no longer listed. */
export function getTopScores(store: Store, limit: number, history: readonly Summary[] = []): ScoreEntry[] {
  const standings = withStandings(history.filter(isNumbers));
  const uncounted = new Set(
    standings.flatMap(({ round, standing }) => (standing === 'counts' ? [] : round.id)),
  );
  const entries = loadScores(store).filter(({ id }) => id !== undefined && !uncounted.has(id));
  const firsts = new Map(
    entries.reverse().map((entry) => [`${entry.playerId} ${dealOf(entry) ?? entry.id}`, entry]),
  );
  return top([...firsts.values()], limit);
}

/** Where a round stands on the leaderboard, counting from 1, if it is there. */
export function placeOf(store: Store, id: string): { rank: number; count: number } | undefined {
  const all = getTopScores(store, CAPACITY);
  const rank = all.findIndex((entry) => entry.id === id) + 1;
  return rank > 0 ? { rank, count: all.length } : undefined;
}

/** Gives a way to put a name on the player's scores that now have none, and to change it as it is typed. */
export function nameUnnamedScores(player: Player): (name: string) => void {
  const store = player.sharedStore;
  const unnamed = new Set(ownScores(player).flatMap(({ id, playerName }) => (id && !playerName ? id : [])));
  return (name) => {
    if (unnamed.size === 0) return;
    store.update(SCORES_KEY, listFormat, (stored = []) =>
      stored.map((entry) =>
        isScoreEntry(entry) && unnamed.has(entry.id ?? '')
          ? { ...entry, playerName: name.trim() || null }
          : entry,
      ),
    );
  };
}

export function wasScored(player: Player, deal: Deal): boolean {
  const key = dealKey(deal);
  return ownScores(player).some((entry) => entry.target === deal.target && dealOf(entry) === key);
}

function ownScores(player: Player): ScoreEntry[] {
  const entries = loadScores(player.sharedStore).filter(({ id }) => id !== undefined);
  const own = player.roster.idAt(player.place);
  return entries.filter(({ playerId }) => playerId === own || (!playerId && player.place === FIRST_PLAYER));
}

/** The original game scored on another scale, and saved one win many times over. */
export function getEarlierScores(store: Store, limit: number): ScoreEntry[] {
  const earlier = loadScores(store).filter(({ id }) => id === undefined);
  const firsts = new Map(earlier.reverse().map((entry) => [gist(entry), entry]));
  return top([...firsts.values()], limit);
}

export function clearScores(store: Store): void {
  store.writeText(SCORES_KEY, null);
}

export function isRanked(round: NumbersSummary): boolean {
  return round.mode === 'classic' && round.result.score > 0 && standingOf(round) === 'counts';
}

export function toScoreEntry(
  round: FinishedNumbers,
  { steps }: State,
  name: string | undefined,
  playerId?: string,
): ScoreEntry {
  const { puzzle, result } = round;
  return {
    id: round.id,
    ts: round.finishedAt,
    target: puzzle.target,
    userValue: result.value,
    userDiff: result.distance,
    score: result.score,
    steps: steps.map(({ left, op, right, result: res }) => ({
      l: left,
      op: op === '-' ? op : SIGNS[op],
      r: right,
      res,
    })),
    stepsCount: result.steps,
    timeLeft: clockOf(modeOf(round), round.elapsedMs)?.seconds,
    numbers: puzzle.tiles,
    best: { closest: puzzle.target, diff: 0 },
    hintsUsed: result.hints,
    playerName: name?.trim() || null,
    ...(playerId && { playerId }),
  };
}

function dealOf({ numbers, target }: ScoreEntry): string | undefined {
  return v.is(v.array(v.number()), numbers) ? dealKey({ tiles: numbers, target }) : undefined;
}

function top(entries: ScoreEntry[], limit: number): ScoreEntry[] {
  return entries.sort((a, b) => b.score - a.score || a.ts - b.ts).slice(0, limit);
}

/** An entry less its time, whatever order its keys are in. */
function gist({ ts: _, ...entry }: ScoreEntry): string {
  return canonical(entry);
}
