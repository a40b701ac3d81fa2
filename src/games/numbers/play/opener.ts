import { isBegun, isFinished, type Setup, type Summary } from '../../../core/round.ts';
import type { Player } from '../../../storage/player.ts';
import { type Custom, gameOf, type ModeName } from '../rules/modes.ts';
import type { FinishedNumbers, Move, NumbersRound, Puzzle } from '../rules/record.ts';
import type { DealRequest } from '../search/deal.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { Dealer } from './dealer.ts';
import { furtherTry } from './mend.ts';
import { meet, noteAnswerShown } from './met.ts';
import { Newcomer } from './newcomer.ts';
import { answers, type Request } from './request.ts';
import { largeSetting, requestFor, usualGame, youngPreset } from './settings.ts';
import type { NumbersTable } from './timekeeper.ts';

export type Source = {
  /** What New game does here, if not a fresh deal. */
  next?: () => unknown;
  /** One that may have a deal in hand already. */
  dealer?: Dealer;
};

/** Puts rounds on the table. Whatever has to wait for a puzzle or for the history returns a promise. */
export class Opener {
  readonly newcomer: Newcomer;
  private readonly dealer: Dealer;

  constructor(
    private readonly player: Player,
    private readonly run: RunNumbersJob,
    private readonly table: NumbersTable,
    private readonly source: Source,
  ) {
    this.dealer = source.dealer ?? new Dealer(run);
    this.newcomer = new Newcomer(player);
  }

  /** Goes on with a round that was left, if it is what is asked for, and otherwise starts one. */
  open(request: Request): unknown {
    const { deal, origin = 'link', asUsual, mode, custom, large } = request;
    const { settings } = this.player;
    const known = this.left(request);
    if (deal && origin === 'solver') noteAnswerShown(this.player, deal);
    if (known) return this.goOnWith(known);
    if (!mode) return this.newGame(asUsual || youngPreset(settings) !== undefined);
    if (deal) return this.beginAfter(this.run('analyse', deal, mode, custom), { mode, origin });
    if (mode === 'countdown' && large !== undefined) settings.set(largeSetting, large);
    return this.deal(mode, custom);
  }

  /** Another round of the last one's kind, or of the player's usual game. */
  newGame(asUsual = false): unknown {
    if (this.source.next) return this.source.next();
    const last = asUsual ? undefined : this.table.last();
    if (last) return this.deal(last.mode, last.puzzle.custom);
    const { mode, custom } = usualGame(this.player.settings);
    return this.deal(mode, custom);
  }

  deal(mode: ModeName, custom?: Custom): unknown {
    return this.newcomer.once(() => {
      const puzzle = this.dealer.deal(this.requestFor(mode, custom));
      // These may have few deals. The other modes have millions, so theirs need not wait for the history.
      if (mode === '24' || mode === 'custom') return this.beginAfter(puzzle, { mode, origin: 'dealt' });
      const start = (puzzle: Puzzle): void => this.begin({ mode, puzzle, origin: 'dealt' }, []);
      return puzzle instanceof Promise ? puzzle.then(start) : start(puzzle);
    });
  }

  /** Starts a round once its puzzle has come, and the history has said whether the player has met it. */
  async beginAfter(
    puzzle: Puzzle | Promise<Puzzle>,
    setup: Omit<Setup<NumbersRound>, 'puzzle'>,
  ): Promise<void> {
    const [ready, history] = await Promise.all([puzzle, this.player.history.summaries()]);
    this.begin({ ...setup, puzzle: ready }, history);
  }

  /** Plays a round's deal again as practice, from the position that these moves lead to. */
  retry({ mode, puzzle }: NumbersRound, moves?: Move[]): void {
    this.begin({ mode, puzzle, origin: 'retry' }, [], moves);
  }

  keepTrying(round: FinishedNumbers): void {
    const { setup, moves } = furtherTry(this.player, round);
    this.begin(setup, [], moves);
  }

  private left(request: Request): NumbersRound | undefined {
    const { deal, fresh, backTo, mode } = request;
    const { saved } = this.table;
    if (fresh || saved.get(backTo)) return saved.get(backTo);
    const young = mode ? undefined : youngPreset(this.player.settings);
    // A child comes back to their own game, unless they were in the middle of another.
    const suits = (round: NumbersRound): boolean =>
      !young || gameOf(round) === young || isBegun(round) || saved.onScreen() === round.id;
    const others = deal ? saved.all().filter((round) => !isFinished(round)) : [];
    return [this.table.resumable(), ...others].find(
      (round) => round && suits(round) && answers(round, request),
    );
  }

  private begin(setup: Setup<NumbersRound>, history: readonly Summary[], moves?: Move[]): void {
    this.table.begin(meet(this.player, setup, history), moves);
    this.prepareNext(setup);
  }

  private goOnWith(round: NumbersRound): void {
    this.table.open(round);
    this.prepareNext(round);
  }

  private prepareNext({ mode, puzzle }: Setup<NumbersRound>): void {
    if (!this.source.next)
      this.dealer.soon(() =>
        this.newcomer.once(() => this.dealer.prepare(this.requestFor(mode, puzzle.custom))),
      );
  }

  private requestFor(mode: ModeName, custom: Custom | undefined): DealRequest {
    return requestFor(mode, this.player.settings, custom, this.newcomer.ease);
  }
}
