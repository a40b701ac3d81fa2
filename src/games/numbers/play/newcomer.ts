import * as v from 'valibot';
import type { Player } from '../../../storage/player.ts';
import { setting } from '../../../storage/settings.ts';
import { loadScores } from '../progress/leaderboard.ts';
import { fullGameRounds } from '../progress/standing.ts';
import { isNumbers, type NumbersRound } from '../rules/record.ts';
import type { Ease } from '../search/deal.ts';
import { easeAfter } from './easing.ts';
import { hasMetAny } from './met.ts';

// Both are noted so that start-up need not wait for the history to be read.
const settledSetting = setting('numbers.settled', v.boolean(), false);
const firstRoundSetting = setting('numbers.firstRound', v.optional(v.string()), undefined);

/** What the history says of a player's first minutes. Until it has been read, they are taken to be new. */
export class Newcomer {
  private wins = 0;
  private hasPlayedClassic = false;

  constructor(private readonly player: Player) {}

  /** What their deals keep to, unless they have chosen a level. */
  get ease(): Ease | undefined {
    return this.isSettled ? undefined : easeAfter(this.wins);
  }

  /** Goes on at once if the history has nothing to tell, and otherwise once it is read. */
  once(goOn: () => unknown): unknown {
    const { store, sharedStore } = this.player;
    const isKnown = this.isSettled || (!hasMetAny(store) && loadScores(sharedStore).length === 0);
    return isKnown ? goOn() : this.read().then(goOn);
  }

  /**
   * Whether this is their first dealt Classic round, which is noted as it opens. One that was left untouched
   * gives way to the next. `saved` finds a round by its id.
   */
  isFirst(round: NumbersRound, saved: (id: string) => NumbersRound | undefined): boolean {
    const { settings } = this.player;
    const first = settings.get(firstRoundSetting);
    if (first === round.id) return true;
    if (this.isSettled || this.hasPlayedClassic || !isDealtClassic(round) || round.elapsedMs > 0)
      return false;
    if (first !== undefined && saved(first)?.elapsedMs !== 0) return false;
    settings.set(firstRoundSetting, round.id);
    return true;
  }

  private get isSettled(): boolean {
    return this.player.settings.get(settledSetting);
  }

  private async read(): Promise<void> {
    const history = (await this.player.history.summaries()).filter(isNumbers);
    this.wins = fullGameRounds(history).filter(({ result }) => result.ending === 'exact').length;
    this.hasPlayedClassic = history.some(isDealtClassic);
    if (this.hasPlayedClassic && !this.ease) this.player.settings.set(settledSetting, true);
  }
}

function isDealtClassic({ mode, origin }: Pick<NumbersRound, 'mode' | 'origin'>): boolean {
  return mode === 'classic' && origin === 'dealt';
}
