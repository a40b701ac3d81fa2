// Tells storage, which knows no game, what the registered games keep.
import { byFinish, type Summary } from '../core/round.ts';
import { PictureSets } from '../people/sets/picture-sets.ts';
import type { Exported } from '../storage/backup/export.ts';
import { type Backends, openPlayer, shareDevice } from '../storage/player.ts';
import { FIRST_PLAYER } from '../storage/roster.ts';
import { forgetRoundsWith } from './forget-set.ts';
import type { Attempt, Game, Shell } from './game.ts';
import { GAMES } from './index.ts';

export const ROUND_FORMATS = GAMES.map(({ format }) => format);
const SHARED_LISTS = GAMES.flatMap(({ lists }) => lists ?? []);
const PORTABLE_VALUES = GAMES.flatMap(({ values }) => values ?? []);

/** Gives each player's shell, opened once. They share the picture sets, and what has gone wrong with storage. */
export function openDevice(backends: Backends, sets: PictureSets['backend']): (seat: string) => Shell {
  const device = shareDevice(backends);
  const pictureSets = new PictureSets(sets, device.problems, (id) => forgetRoundsWith(of(FIRST_PLAYER), id));
  const shells = new Map<string, Shell>();
  const open = (seat: string): Shell => {
    const player = openPlayer(backends, seat, device);
    const collections = { rounds: player.history, packs: pictureSets };
    return {
      ...player,
      pictureSets,
      collections,
      lists: SHARED_LISTS,
      values: PORTABLE_VALUES,
      of,
      attemptsIn,
    };
  };
  const of = (seat: string): Shell => {
    const shell = shells.get(seat) ?? open(seat);
    shells.set(seat, shell);
    return shell;
  };
  device.roster.onRenamed = (seat, before) => {
    for (const list of SHARED_LISTS) list.rename(of(seat), before);
  };
  return of;
}

function attemptsIn(history: readonly Summary[]): Attempt[] {
  return GAMES.flatMap((game) => game.attempts?.(history.filter((round) => isOf(game, round))) ?? []);
}

/** Every player's history as a table. */
export async function exportCsv(shell: Shell): Promise<Exported> {
  const { rounds, whole } = await everyonesRounds(shell);
  await shell.pictureSets.load();
  const { historyCsv } = await import('../storage/csv.ts');
  const parts = await Promise.all(GAMES.map(async (game) => [game.format.game, await game.csv(shell)]));
  const chunks = historyCsv(rounds, Object.fromEntries(parts));
  return { chunks, rounds: rounds.length, sets: 0, whole, empty: rounds.length === 0 };
}

/** Oldest first. Where there are several players, each round bears the name that its own has now. */
async function everyonesRounds(shell: Shell): Promise<{ rounds: readonly Summary[]; whole: boolean }> {
  const members = shell.roster.all();
  if (members.length === 1) return shell.history.readSummaries();
  const all = await Promise.all(
    members.map(async ({ seat, label }) => {
      const { rounds, whole } = await shell.of(seat).history.readSummaries();
      return { rounds: rounds.map((round) => ({ ...round, playerName: label })), whole };
    }),
  );
  return {
    rounds: all.flatMap(({ rounds }) => rounds).sort(byFinish),
    whole: all.every(({ whole }) => whole),
  };
}

export function isOf({ format }: Game, round: Summary): boolean {
  return round.game === format.game;
}
