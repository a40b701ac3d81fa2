import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { type Summary, timestamp } from '../../../core/round.ts';
import { SIGNS } from '../../../solver/arithmetic.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import type { SharedList } from '../../../storage/backup/contents.ts';
import { canonical, defineFormat } from '../../../storage/format.ts';
import type { Player } from '../../../storage/player.ts';
import { FIRST_PLAYER, type Member, shownName } from '../../../storage/roster.ts';
import type { Store } from '../../../storage/store.ts';
import { t } from '../messages/index.ts';
import { clockOf, modeOf } from '../rules/modes.ts';
import { type FinishedNumbers, isNumbers, type NumbersSummary } from '../rules/record.ts';
import type { State } from '../rules/rules.ts';
import { standingOf, withStandings } from './standing.ts';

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
  /** Releases before 2.0.0 left it out while a device had one player. */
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
  merge({ sharedStore, roster, place }, entries, isTheirRound) {
    const withOwner = (entry: ScoreEntry): ScoreEntry =>
      place !== FIRST_PLAYER && !entry.playerId && isTheirRound(entry.id ?? '')
        ? { ...entry, playerId: roster.idAt(place) }
        : entry;
    return mergeScores(sharedStore, entries.filter(isScoreEntry).map(withOwner));
  },
  rename: renameScores,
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
    // Of two copies of a score, the one that has been given a name or a player since is kept.
    const detail = ({ playerId, playerName }: ScoreEntry): number =>
      Number(!!playerId) + Number(!!playerName);
    const known = [...entries, ...stored.filter(isScoreEntry)].sort((a, b) => detail(a) - detail(b));
    const unique = [...new Map(known.map((entry) => [entry.id ?? `${entry.ts} ${gist(entry)}`, entry]))];
    unique.sort(([aKey, a], [bKey, b]) => a.ts - b.ts || (aKey < bKey ? -1 : 1));
    const unreadable = stored.filter((entry) => !isScoreEntry(entry));
    return [...unreadable, ...unique.map(([, entry]) => entry)].slice(-CAPACITY);
  });
}

/**
 * The scores that count, best first, each under the name that its player has now.
 * An import can bring an earlier attempt at a deal that scored here. Its entry stays, but is no longer listed.
 */
export function rankedScores({ sharedStore, roster }: Player, history: readonly Summary[]): ScoreEntry[] {
  const standings = withStandings(history.filter(isNumbers));
  const uncounted = new Set(
    standings.flatMap(({ round, standing }) => (standing === 'counts' ? [] : round.id)),
  );
  const members = roster.all();
  const firsts = new Map<string, ScoreEntry>();
  for (const entry of loadScores(sharedStore).reverse()) {
    if (entry.id === undefined || uncounted.has(entry.id)) continue;
    const owner = members.find((member) => isOf(member, entry));
    const playerName = (entry.playerId && owner?.name) || entry.playerName;
    firsts.set(`${owner?.place ?? entry.playerId} ${dealOf(entry) ?? entry.id}`, { ...entry, playerName });
  }
  return bestFirst([...firsts.values()]);
}

/** The original game scored on another scale, and saved one win many times over. */
export function earlierScores(store: Store): ScoreEntry[] {
  const earlier = loadScores(store).filter(({ id }) => id === undefined);
  return bestFirst([...new Map(earlier.reverse().map((entry) => [gist(entry), entry])).values()]);
}

export function wasScored(player: Player, deal: Deal): boolean {
  const key = dealKey(deal);
  const isOwn = ownership(player);
  return loadScores(player.sharedStore).some(
    (entry) => entry.target === deal.target && dealOf(entry) === key && isOwn(entry),
  );
}

/** A score with no player's id may be from someone who typed another name here, and that one keeps it. */
function renameScores(player: Player, before: string | undefined): void {
  const isOwn = ownership(player);
  const follows = (entry: unknown): entry is ScoreEntry =>
    isScoreEntry(entry) &&
    isOwn(entry) &&
    (entry.playerId !== undefined || [undefined, before].includes(shownName(entry.playerName)));
  if (!loadScores(player.sharedStore).some(follows)) return;
  const [playerName, playerId] = [player.name() ?? null, player.roster.idAt(player.place)];
  player.sharedStore.update(SCORES_KEY, listFormat, (stored = []) =>
    stored.map((entry) => (follows(entry) ? { playerId, ...entry, playerName } : entry)),
  );
}

function ownership({ roster, place }: Player): (entry: ScoreEntry) => boolean {
  const member = roster.all().find((each) => each.place === place);
  return (entry) => member !== undefined && entry.id !== undefined && isOf(member, entry);
}

function isOf({ ids, place }: Member, { playerId }: ScoreEntry): boolean {
  return playerId === undefined ? place === FIRST_PLAYER : ids.includes(playerId);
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
  playerId: string,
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
    playerId,
  };
}

function dealOf({ numbers, target }: ScoreEntry): string | undefined {
  return v.is(v.array(v.number()), numbers) ? dealKey({ tiles: numbers, target }) : undefined;
}

function bestFirst(entries: ScoreEntry[]): ScoreEntry[] {
  return entries.sort((a, b) => b.score - a.score || a.ts - b.ts);
}

/** An entry less its time, whatever order its keys are in. */
function gist({ ts: _, ...entry }: ScoreEntry): string {
  return canonical(entry);
}
