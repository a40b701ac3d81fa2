import * as v from 'valibot';
import { type Band, bandOf } from '../../../solver/dealing/levels.ts';
import type { Player } from '../../../storage/player.ts';
import { setting } from '../../../storage/settings.ts';
import { fullGameRounds } from '../progress/standing.ts';
import { isNumbers, type NumbersRound } from '../rules/record.ts';

/** The hardest level that is dealt until the player has won so often. */
const EASING = [
  { wins: 2, level: 'gentle' },
  { wins: 5, level: 'easy' },
] as const;

/** Noted once the first minutes are over, so that no later deal waits for a long history to be read. */
const settledSetting = setting('numbers.settled', v.boolean(), false);

/** What the history says of a player's first minutes. Until it has been read, they are taken to be new. */
export class Newcomer {
  private wins = 0;
  private hasPlayedClassic = false;

  constructor(private readonly player: Player) {}

  /** What their deals keep to, unless they have chosen a level. */
  get band(): Band | undefined {
    const easing = this.isSettled ? undefined : EASING.find(({ wins }) => this.wins < wins);
    return easing && { min: 0, max: bandOf(easing.level).max };
  }

  /** Goes on at once if there is nothing left to learn from the history, and otherwise once it is read. */
  once(goOn: () => unknown): unknown {
    return this.isSettled ? goOn() : this.read().then(goOn);
  }

  /** Whether this is their first dealt Classic round. `shelf` gives the rounds that are kept with it. */
  isFirst(round: NumbersRound, shelf: () => NumbersRound[]): boolean {
    if (this.isSettled || this.hasPlayedClassic || !isDealtClassic(round)) return false;
    return !shelf().some((other) => other.id !== round.id && isDealtClassic(other) && other.elapsedMs > 0);
  }

  private get isSettled(): boolean {
    return this.player.settings.get(settledSetting);
  }

  private async read(): Promise<void> {
    const history = (await this.player.history.summaries()).filter(isNumbers);
    this.wins = fullGameRounds(history).filter(({ result }) => result.ending === 'exact').length;
    this.hasPlayedClassic = history.some(isDealtClassic);
    if (this.hasPlayedClassic && !this.band) this.player.settings.set(settledSetting, true);
  }
}

function isDealtClassic({ mode, origin }: Pick<NumbersRound, 'mode' | 'origin'>): boolean {
  return mode === 'classic' && origin === 'dealt';
}
