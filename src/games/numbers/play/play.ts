import { signal } from '@preact/signals-core';
import type { Result } from '../../../core/result.ts';
import { isFinished, type Setup, type Summary } from '../../../core/round.ts';
import { Table } from '../../../core/table.ts';
import { Turns } from '../../../core/turns.ts';
import type { Operator } from '../../../solver/arithmetic.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { isRanked, saveScore, toScoreEntry } from '../progress/leaderboard.ts';
import { numbersRules } from '../rules/index.ts';
import { type Custom, MODES, type ModeName, modeOf, timeLimitMs } from '../rules/modes.ts';
import type { FinishedNumbers, Move, NumbersRound, Puzzle } from '../rules/record.ts';
import type { Refusal, State } from '../rules/rules.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import type { Answer } from '../search/review.ts';
import { Board } from './board.ts';
import { Dealer } from './dealer.ts';
import { actionFor, type Control } from './keys.ts';
import { meet, noteAnswerShown, noteHintShown, withSpoilers } from './met.ts';
import { answers, type Request } from './request.ts';
import { requestFor } from './settings.ts';

export const MAIN_SHELF = 'main';

type GivingUp = 'accept' | 'solution';

type PlayOptions = {
  /** Keeps these rounds apart from those played elsewhere. */
  shelf: string;
  /** What New game does here, if not a fresh deal. */
  next?: () => unknown;
  /** Each puzzle is played once and kept to, as in the daily. */
  once?: boolean;
  /** One that may have a deal in hand already. */
  dealer?: Dealer;
};

/** A game of Bir İşlem with no screen: the browser and the terminal both draw it and pass it their input. */
export class NumbersPlay {
  readonly table: Table<NumbersRound, State, Refusal>;
  readonly board: Board;
  readonly turns = new Turns();
  /** Once the player may see it. */
  readonly solution = signal<Answer | undefined>(undefined);
  /** A control that would give up a daily puzzle, and waits for `answer`. */
  readonly question = signal<GivingUp | undefined>(undefined);
  private readonly dealer: Dealer;
  private solving: Promise<void> | undefined;

  constructor(
    private readonly player: Player,
    private readonly run: RunNumbersJob,
    private readonly options: PlayOptions,
  ) {
    this.dealer = options.dealer ?? new Dealer(run);
    this.board = new Board({ live: () => this.live(), play: (move) => this.table.play(move).ok });
    this.table = new Table(numbersRules, new OpenRounds(player, numbersRules, options.shelf), {
      opened: () => this.refresh(),
      ticked: () => this.checkClock(),
      revise: (round) => withSpoilers(player, round),
      finished: (round) => this.finish(round),
    });
  }

  /** Goes on with a round that was left, if it is what is asked for, and otherwise starts one. */
  open(request: Request = {}): void {
    const { deal, origin = 'link', fresh, usualMode } = request;
    this.turns.take(() => {
      const last = this.table.resumable();
      const left = deal ? [last, ...this.table.saved.all().filter((round) => !isFinished(round))] : [last];
      const known = !fresh && left.find((round) => round && answers(round, request));
      if (deal && origin === 'solver') noteAnswerShown(this.player, deal);
      if (known) return this.goOnWith(known);
      const { mode = usualMode, custom } = request;
      if (!mode) return this.newGame();
      return deal
        ? this.beginAfter(this.run('analyse', deal, mode, custom), { mode, origin })
        : this.deal(mode, custom);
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

  /** Starts a fresh deal. Returns a promise unless one was ready. */
  deal(mode: ModeName, custom?: Custom): unknown {
    const puzzle = this.dealer.deal(requestFor(mode, this.player.settings, custom));
    // These may have few deals. The other modes have millions, so theirs need not wait for the history.
    if (mode === '24' || mode === 'custom') return this.beginAfter(puzzle, { mode, origin: 'dealt' });
    const start = (puzzle: Puzzle): void => this.begin({ mode, puzzle, origin: 'dealt' }, []);
    return puzzle instanceof Promise ? puzzle.then(start) : start(puzzle);
  }

  /** Once all input has been played, and a solution that is due has come. */
  async settled(): Promise<void> {
    await this.turns.settled();
    await this.solving;
  }

  pickTile(slot: number): void {
    this.turns.take(() => this.board.pickTile(slot));
  }

  pickOperator(op: Operator): void {
    this.turns.take(() => this.board.pickOperator(op));
  }

  use(control: Control): void {
    this.turns.take(() => this.control(control));
  }

  answer(confirmed: boolean): void {
    const control = this.question.peek();
    this.question.value = undefined;
    if (control && confirmed) this.end(control, false);
  }

  /** Returns whether the key means anything in this game. */
  press(key: string): boolean {
    const known = actionFor(key) !== undefined;
    if (known) this.turns.take(() => this.actOn(key));
    return known;
  }

  /** Plays a whole expression on the tiles that are left, or none of it. */
  playExpression(text: string): Result<unknown, string> {
    const expression = this.board.read(text);
    if (expression.ok) this.board.playSteps(expression.value.steps);
    return expression;
  }

  can(control: Control): boolean {
    const playing = this.table.current.value;
    if (!playing) return control === 'newGame';
    const { result, mode, daily } = playing.round;
    const allowed: Record<Control, boolean> = {
      accept: !result,
      undo: !result && playing.state.steps.length > 0,
      hint: !result && MODES[mode].hints,
      solution: this.solution.value === undefined,
      newGame: !daily || result !== undefined,
      retry: result?.ending !== 'reveal',
      resume: !this.options.once && this.table.previous.value !== undefined,
    };
    return allowed[control];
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
    if (!this.options.next) this.dealer.prepareSoon(requestFor(mode, this.player.settings, puzzle.custom));
  }

  /** Handles a key whose turn has come. */
  actOn(key: string): unknown {
    const control = this.board.press(key);
    return control && this.control(control);
  }

  private control(control: Control): unknown {
    this.board.endNumber();
    const state = this.live();
    const round = this.table.current.value?.round;
    const previous = this.table.previous.value;
    switch (control) {
      case 'accept':
        return state && this.end('accept', state.steps.length === 0);
      case 'undo':
        return state && this.undo(state);
      case 'hint':
        return state && this.hint();
      case 'solution':
        return state ? this.end('solution', true) : this.showSolution();
      case 'newGame':
        return this.can('newGame') && this.newGame();
      case 'retry':
        return state ? this.undoAll(state) : round && this.can('retry') && this.retry(round);
      case 'resume':
        return previous && this.can('resume') && this.table.open(previous);
    }
  }

  private end(control: GivingUp, givesUp: boolean): void {
    if (givesUp && this.table.current.peek()?.round.daily) this.question.value = control;
    else this.table.play({ type: control === 'accept' ? 'accept' : 'reveal' });
  }

  private newGame(): unknown {
    const last = this.table.last();
    return this.options.next ? this.options.next() : this.deal(last?.mode ?? 'classic', last?.puzzle.custom);
  }

  private undo({ steps }: State): void {
    const step = steps.at(-1);
    this.table.play({ type: 'undo' });
    this.board.reset(step ? { kind: 'undone', step } : { kind: 'nothingToUndo' });
  }

  /** The same round goes on, with its clock and its hints. */
  private undoAll({ steps }: State): void {
    for (const _ of steps) this.table.play({ type: 'undo' });
    this.board.reset(steps.length > 0 ? { kind: 'restarted' } : undefined);
  }

  private async hint(): Promise<void> {
    const paid = this.table.play({ type: 'hint' });
    if (!paid.ok && paid.reason === 'noHints') this.board.notice.value = { kind: 'noHints' };
    if (!paid.ok) return;
    const hint = await this.run('findHint', paid.value);
    const round = this.table.current.peek()?.round;
    if (!round || this.live() !== paid.value) return;
    noteHintShown(this.player, round, hint.kind === 'step' ? [...paid.value.steps, ...hint.rest] : []);
    this.board.notice.value = { kind: 'hint', hint };
  }

  private async showSolution(): Promise<void> {
    const round = this.table.current.peek()?.round;
    if (!round) return;
    const { tiles, target } = round.puzzle;
    const solution = await this.run('answerTo', tiles, target, modeOf(round).recipe);
    if (this.table.current.peek()?.round.id !== round.id) return;
    noteAnswerShown(this.player, { tiles, target, ways: Object.values(solution) });
    this.solution.value = solution;
  }

  /** The state, if the round still takes moves. A late timer must not let a late move in. */
  private live(): State | undefined {
    this.checkClock();
    const state = this.table.current.peek()?.state;
    return state?.phase.name === 'playing' ? state : undefined;
  }

  private checkClock(): void {
    const round = this.table.current.peek()?.round;
    if (!round || isFinished(round)) return;
    const limitMs = timeLimitMs(round);
    if (this.table.elapsedMs >= limitMs) this.table.play({ type: 'timeUp' }, limitMs);
  }

  private refresh(): void {
    this.board.reset();
    this.question.value = undefined;
    this.solution.value = undefined;
    const result = this.table.current.peek()?.round.result;
    // With no steps made, the player may want another go unspoiled.
    if (result && (result.steps > 0 || result.ending === 'reveal')) this.solving = this.showSolution();
  }

  private finish(round: FinishedNumbers): void {
    const state = this.table.current.peek()?.state;
    if (state && isRanked(round)) {
      const { sharedStore, roster, seat, name } = this.player;
      saveScore(sharedStore, toScoreEntry(round, state, name(), roster.idAt(seat)));
    }
    this.refresh();
  }
}
