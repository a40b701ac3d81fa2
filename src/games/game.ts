// What a game tells the shells, whichever they are. The browser's part is in web-game.ts, the terminal's in terminal-game.ts.
import type { DailyTag, Finished, Round, Summary } from '../core/round.ts';
import type { PictureSets } from '../people/sets/picture-sets.ts';
import type { Exact, Step } from '../solver/arithmetic.ts';
import type { Deal } from '../solver/dealing/deal.ts';
import type { Contents, PortableValue, SharedList } from '../storage/backup/contents.ts';
import type { CsvPart } from '../storage/csv.ts';
import type { Player } from '../storage/player.ts';
import type { RoundFormat } from '../storage/round-formats.ts';
import type { Setting } from '../storage/settings.ts';

/** What a shell, browser or terminal, lends to a game. */
export interface Shell extends Contents {
  pictureSets: PictureSets;
  of(seat: string): Shell;
  /** Every game's attempts in a history. */
  attemptsIn(history: readonly Summary[]): Attempt[];
}

/** A go at a solvable deal of six tiles, so many of them large. It was `solved` only if with no help. */
export type Attempt = { large: number; solved: boolean };

/** A deal with the ways of it that are on show, each from the tiles as dealt. */
export type Answered = Deal & { ways?: readonly { steps: readonly Step<Exact>[] }[] };

/** A game is only ever given its own rounds, so each function may take them as its own type. */
export interface Game {
  format: RoundFormat;
  title(): string;
  csv(shell: Shell): Promise<CsvPart>;
  daily?: DailyShare;
  /** Its easier dailies, and the setting by which a player is given one of them in place of the full daily. */
  stages?: { setting: Setting<string>; dailies: StageDaily[] };
  /** What it keeps besides rounds and settings, and backups must hold. */
  lists?: SharedList[];
  values?: PortableValue[];
  /** Those of its rounds that say how the player does with each count of large numbers. */
  attempts?(rounds: readonly Summary[]): Attempt[];
  /** Told of what the solver has shown outside the game. */
  noteAnswerShown?(player: Player, ...answered: Answered[]): void;
}

/** A game's parts of each day's daily. They are stored by number, so their count and order never change. */
export interface DailyShare {
  parts: number;
  /** Its parts are offered at the day's end, and Next never leads into them. */
  isExtra?: boolean;
  /** Which of a part's rounds, oldest first, is its result. Without this, it is the first. */
  resultAmong?(rounds: readonly Summary[]): Summary | undefined;
  starsPerPart: number;
  stars(round: Summary): number;
  partTitle(index: number): string;
  /** How a part went: in a few characters, for the day's strip, and in words. */
  partResult(round: Summary): { brief: string; spoken: string };
  /** Its line of the share text, which gives nothing of the puzzles away. A part not finished is undefined. */
  shareLine(rounds: (Summary | undefined)[]): string | undefined;
}

/** Its parts are stored by the numbers from `firstPart` on, which no other daily has. */
type StageDaily = { stage: string; title(): string; firstPart: number; share: DailyShare };

/** A part of the daily, with the round that is its result if it has one. */
export type DailyPart = { daily: DailyTag; game: Game; finished?: Finished<Round> };

/** The day's flow, as a game sees it. */
export interface DailyTurns {
  /** Goes to a part, by its stored number. Like `advance`, it looks the day up again, since another tab may have played on. */
  open(part: number): Promise<DailyPart | undefined>;
  /** Goes on to the next puzzle that is not finished, or else to the day's end. */
  advance(): Promise<DailyPart | undefined>;
}
