import * as v from 'valibot';
import { type Summary, timestamp } from '../../../core/round.ts';
import { SIGNS } from '../../../solver/arithmetic.ts';
import { type Deal, dealKey } from '../../../solver/dealing/deal.ts';
import type { SharedList } from '../../../storage/backup/contents.ts';
import { canonical, defineFormat } from '../../../storage/format.ts';
import type { Player } from '../../../storage/player.ts';
import type { Tried } from '../../../storage/problems.ts';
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
  /** An entry without one is the first player's. */
  playerId: v.optional(v.string()),
});
export type ScoreEntry = v.InferOutput<typeof entrySchema>;

const listFormat = defineFormat({ version: 1, schema: v.array(v.unknown()), unmarked: true });

export const scoresInBackups: SharedList = {
  field: 'scores',
  isEntry: isScoreEntry,
  load: (store) => store.read(SCORES_KEY, listFormat) ?? [],
  merge({ sharedStore, roster, seat }, entries, isTheirRound) {
    const withOwner = (entry: ScoreEntry): ScoreEntry =>
      seat !== FIRST_PLAYER && !entry.playerId && isTheirRound(entry.id ?? '')
        ? { ...entry, playerId: roster.idAt(seat) }
        : entry;
    const incoming = entries.filter(isScoreEntry).map(withOwner);
    return changeScores(sharedStore, (here) => union([...incoming, ...here]));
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

/** Every entry is written here. Entries that cannot be read stay in it. */
function changeScores(store: Store, change: (entries: ScoreEntry[]) => ScoreEntry[]): Tried {
  return store.update(SCORES_KEY, listFormat, (stored = []) => {
    const entries = stored.filter(isScoreEntry);
    const unread = entries.length < stored.length ? stored.filter((entry) => !isScoreEntry(entry)) : [];
    return [...unread, ...change(entries)].slice(-CAPACITY);
  });
}

export function saveScore(store: Store, entry: ScoreEntry): void {
  // Appended, not sorted: a clock set back must not make the newest score the first to go.
  changeScores(store, (entries) =>
    entries.some(({ id }) => id === entry.id) ? entries : [...entries, entry],
  );
}

/** The same in whichever order two lists meet. Of two copies, the one that has gained a name or a player stays. */
function union(entries: ScoreEntry[]): ScoreEntry[] {
  const detail = ({ playerId, playerName }: ScoreEntry): number => Number(!!playerId) + Number(!!playerName);
  const byKey = new Map(
    entries
      .sort((a, b) => detail(a) - detail(b))
      .map((entry) => [entry.id ?? `${entry.ts} ${gist(entry)}`, entry]),
  );
  return [...byKey]
    .sort(([aKey, a], [bKey, b]) => a.ts - b.ts || (aKey < bKey ? -1 : 1))
    .map(([, entry]) => entry);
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
    firsts.set(`${owner?.seat ?? entry.playerId} ${dealOf(entry) ?? entry.id}`, { ...entry, playerName });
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
  const scores = loadScores(player.sharedStore).filter(
    (entry) => entry.target === deal.target && dealOf(entry) === key,
  );
  return scores.length > 0 && scores.some(ownership(player));
}

/** A score with no player's id may be from someone who typed another name here, and that one keeps it. */
function renameScores(player: Player, before: string | undefined): void {
  const isOwn = ownership(player);
  const follows = (entry: ScoreEntry): boolean =>
    isOwn(entry) &&
    (entry.playerId !== undefined || [undefined, before].includes(shownName(entry.playerName)));
  if (!loadScores(player.sharedStore).some(follows)) return;
  const [playerName, playerId] = [player.name() ?? null, player.roster.idAt(player.seat)];
  changeScores(player.sharedStore, (entries) =>
    entries.map((entry) => (follows(entry) ? { playerId, ...entry, playerName } : entry)),
  );
}

function ownership({ roster, seat }: Player): (entry: ScoreEntry) => boolean {
  const member = roster.all().find((each) => each.seat === seat);
  return (entry) => member !== undefined && entry.id !== undefined && isOf(member, entry);
}

function isOf({ ids, seat }: Member, { playerId }: ScoreEntry): boolean {
  return playerId === undefined ? seat === FIRST_PLAYER : ids.includes(playerId);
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
