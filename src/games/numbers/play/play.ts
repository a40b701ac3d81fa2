import { signal } from '@preact/signals-core';
import { type Result, refuse } from '../../../core/result.ts';
import { isBegun, isFinished, type Setup, type Summary } from '../../../core/round.ts';
import { Table } from '../../../core/table.ts';
import { Turns } from '../../../core/turns.ts';
import type { Operator } from '../../../solver/arithmetic.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { isRanked, saveScore, toScoreEntry } from '../progress/leaderboard.ts';
import { numbersRules } from '../rules/index.ts';
import {
  type Custom,
  gameOf,
  MODES,
  type ModeName,
  modeOf,
  takesDeclarations,
  type YoungPreset,
} from '../rules/modes.ts';
import type { FinishedNumbers, Move, NumbersRound, Puzzle } from '../rules/record.ts';
import { deadlineMs, hintsHere, isAfterBell, type Refusal, type State } from '../rules/rules.ts';
import type { DealRequest } from '../search/deal.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import type { Answer } from '../search/review.ts';
import { Board } from './board.ts';
import { RUNGS } from './coach/hints.ts';
import { Dealer } from './dealer.ts';
import { readDeclaration } from './declaration.ts';
import { actionFor, type Control } from './keys.ts';
import { canBeMended, canEarnStars, furtherTry, showsAnswer } from './mend.ts';
import { meet, noteAnswerShown, noteHintShown, withSpoilers } from './met.ts';
import { Newcomer } from './newcomer.ts';
import { answers, type Request } from './request.ts';
import { largeSetting, requestFor, usualGame, youngPreset } from './settings.ts';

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
  readonly newcomer: Newcomer;
  readonly turns = new Turns();
  /** Once the player may see it. */
  readonly solution = signal<Answer | undefined>(undefined);
  /** A control that would give up a daily puzzle, and waits for `answer`. */
  readonly question = signal<GivingUp | undefined>(undefined);
  /** In a newcomer's first round the board leads through a step, and the clock waits for them to begin. */
  readonly guide = signal<'waiting' | 'leading' | undefined>(undefined);
  /** The bell has rung, and the tiles are still until a number is declared. */
  readonly awaitsDeclaration = signal(false);
  private readonly dealer: Dealer;
  private solving: Promise<void> | undefined;

  constructor(
    private readonly player: Player,
    private readonly run: RunNumbersJob,
    private readonly options: PlayOptions,
  ) {
    this.dealer = options.dealer ?? new Dealer(run);
    this.newcomer = new Newcomer(player);
    this.board = new Board({ live: () => this.movable(), play: (move) => this.table.play(move).ok });
    this.table = new Table(numbersRules, new OpenRounds(player, numbersRules, options.shelf), {
      opened: () => this.refresh(),
      ticked: () => this.checkClock(),
      waits: () => this.guide.peek() === 'waiting',
      countsFrom: ({ declared }) => declared?.at,
      revise: (round) => withSpoilers(player, round),
      finished: (round) => this.finish(round),
    });
  }

  /** Goes on with a round that was left, if it is what is asked for, and otherwise starts one. */
  open(request: Request = {}): void {
    const { deal, origin = 'link', fresh, asUsual, backTo, mode, custom, large } = request;
    const { settings } = this.player;
    const open = (): unknown => {
      const young = mode ? undefined : youngPreset(settings);
      const last = [this.table.resumable()].find((round) => round && this.suits(round, young));
      const left = deal ? [last, ...this.table.saved.all().filter((round) => !isFinished(round))] : [last];
      const known =
        this.table.saved.get(backTo) ?? (!fresh && left.find((round) => round && answers(round, request)));
      if (deal && origin === 'solver') noteAnswerShown(this.player, deal);
      if (known) return this.goOnWith(known);
      if (!mode) return this.newGame(asUsual || young !== undefined);
      if (deal) return this.beginAfter(this.run('analyse', deal, mode, custom), { mode, origin });
      if (mode === 'countdown' && large !== undefined) settings.set(largeSetting, large);
      return this.deal(mode, custom);
    };
    this.turns.take(() => (this.options.next ? open() : this.newcomer.once(open)));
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
    return this.newcomer.once(() => {
      const puzzle = this.dealer.deal(this.requestFor(mode, custom));
      // These may have few deals. The other modes have millions, so theirs need not wait for the history.
      if (mode === '24' || mode === 'custom') return this.beginAfter(puzzle, { mode, origin: 'dealt' });
      const start = (puzzle: Puzzle): void => this.begin({ mode, puzzle, origin: 'dealt' }, []);
      return puzzle instanceof Promise ? puzzle.then(start) : start(puzzle);
    });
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

  /** Declares what was typed, or says what is wrong with it. */
  declare(text: string): Result<unknown, string> {
    const state = this.live();
    const declared = state && this.can('declare') ? readDeclaration(text, state.puzzle.target) : refuse('');
    if (declared.ok && this.table.play({ type: 'declare', value: declared.value }).ok && this.live()) {
      this.awaitsDeclaration.value = false;
      this.table.resetClock();
      this.board.reset({ kind: 'declared', value: declared.value });
    }
    return declared;
  }

  can(control: Control | 'declare' | 'step'): boolean {
    const playing = this.table.current.value;
    if (!playing) return control === 'newGame';
    const { round, state } = playing;
    const { result, mode, daily, continues } = round;
    const isHidden = this.solution.value === undefined;
    const allowed: Record<typeof control, boolean> = {
      step: !result && !this.awaitsDeclaration.value,
      accept: !result && !state.declared,
      declare: !result && !state.declared && takesDeclarations(round),
      undo: !result && state.steps.length > 0 && !this.awaitsDeclaration.value,
      hint: !result && MODES[mode].hints,
      solution: isHidden,
      newGame: !daily || result !== undefined || continues !== undefined,
      retry: result ? result.ending !== 'reveal' : !this.awaitsDeclaration.value,
      keepTrying: isHidden && canBeMended(round),
      resume: !this.options.once && this.table.previous.value !== undefined,
      position: !result,
    };
    return allowed[control];
  }

  /** A child comes back to their own game, unless they were in the middle of another. */
  private suits(round: NumbersRound, young: YoungPreset | undefined): boolean {
    return !young || gameOf(round) === young || isBegun(round) || this.table.saved.onScreen() === round.id;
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
    if (!this.options.next) this.dealer.prepareSoon(this.requestFor(mode, puzzle.custom));
  }

  private requestFor(mode: ModeName, custom: Custom | undefined): DealRequest {
    return requestFor(mode, this.player.settings, custom, this.newcomer.band);
  }

  /** Handles a key whose turn has come. */
  actOn(key: string): unknown {
    const control = this.board.press(key);
    return control && this.control(control);
  }

  private control(control: Control): unknown {
    const { round, state: shown } = this.table.current.value ?? {};
    // Listening to the position does not start a clock that waits.
    if (control === 'position')
      return shown && this.can(control) && this.board.tell({ kind: 'position', state: shown });
    this.board.endNumber();
    const [state, movable] = [this.live(), this.movable()];
    const finished = round && isFinished(round) ? round : undefined;
    const previous = this.table.previous.value;
    switch (control) {
      case 'accept':
        return state && this.end('accept', state.steps.length === 0);
      case 'undo':
        return movable && this.undo(movable);
      case 'hint':
        return state && this.hint();
      case 'solution':
        return state ? this.end('solution', true) : this.showSolution();
      case 'newGame':
        return this.can('newGame') && this.newGame();
      case 'retry':
        return movable ? this.undoAll(movable) : finished && this.can('retry') && this.startOver(finished);
      case 'keepTrying':
        return finished && this.can('keepTrying') && this.keepTrying(finished);
      case 'resume':
        return previous && this.can('resume') && this.table.open(previous);
    }
  }

  private end(control: GivingUp, givesUp: boolean): void {
    const { daily, continues } = this.table.current.peek()?.round ?? {};
    if (givesUp && daily && !continues) this.question.value = control;
    else this.table.play({ type: control === 'accept' ? 'accept' : 'reveal' });
  }

  private newGame(asUsual = false): unknown {
    if (this.options.next) return this.options.next();
    const last = asUsual ? undefined : this.table.last();
    const { mode, custom } = last
      ? { mode: last.mode, custom: last.puzzle.custom }
      : usualGame(this.player.settings);
    return this.deal(mode, custom);
  }

  private keepTrying(round: FinishedNumbers): void {
    const { setup, moves } = furtherTry(round);
    this.begin(setup, [], moves);
  }

  /** In the daily, going back to the deal is a way to keep trying too. */
  private startOver(round: FinishedNumbers): void {
    if (!canEarnStars(this.player, round)) {
      this.retry(round);
      return;
    }
    this.keepTrying(round);
    const state = this.live();
    if (state) this.undoAll(state);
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
    if (!paid.ok && paid.reason === 'noHints') this.board.tell({ kind: 'noHints' });
    if (!paid.ok) return;
    const hint = await this.run('findHint', paid.value);
    const round = this.table.current.peek()?.round;
    if (!round || this.live() !== paid.value) return;
    noteHintShown(this.player, round, hint.kind === 'step' ? [...paid.value.steps, ...hint.rest] : []);
    const rung = round.mode === 'classic' ? RUNGS : Math.min(RUNGS, hintsHere(paid.value));
    this.board.tell({ kind: 'hint', hint, rung });
  }

  private async showSolution(): Promise<void> {
    const round = this.table.current.peek()?.round;
    if (!round) return;
    const { tiles, target } = round.puzzle;
    const solution = await this.run('answerTo', tiles, target, modeOf(round).recipe);
    if (this.table.current.peek()?.round.id !== round.id) return;
    const { natural, shortest = natural } = solution;
    noteAnswerShown(this.player, { tiles, target, ways: [natural, shortest] });
    this.solution.value = solution;
  }

  /** The state, if the round still takes moves. All input asks here, and a late timer must not let a late move in. */
  private live(): State | undefined {
    if (this.guide.peek() === 'waiting') {
      this.guide.value = 'leading';
      this.table.resetClock();
    }
    this.checkClock();
    const state = this.table.current.peek()?.state;
    return state?.phase.name === 'playing' ? state : undefined;
  }

  /** The same, if its tiles can be moved too. */
  private movable(): State | undefined {
    const state = this.live();
    return state && isAfterBell(state, this.table.elapsedMs) ? undefined : state;
  }

  private checkClock(): void {
    const state = this.table.current.peek()?.state;
    if (state?.phase.name !== 'playing') return;
    const { elapsedMs } = this.table;
    if (elapsedMs >= deadlineMs(state)) this.table.play({ type: 'timeUp' }, deadlineMs(state));
    else if (isAfterBell(state, elapsedMs) && !this.awaitsDeclaration.peek()) {
      this.awaitsDeclaration.value = true;
      this.board.reset({ kind: 'bell' });
    }
  }

  private refresh(): void {
    const round = this.table.current.peek()?.round;
    this.board.reset();
    this.awaitsDeclaration.value = false;
    this.question.value = undefined;
    this.solution.value = undefined;
    this.guide.value = round && this.guideFor(round);
    if (round && showsAnswer(round)) this.solving = this.showSolution();
  }

  private guideFor(round: NumbersRound): 'waiting' | 'leading' | undefined {
    if (round.result || !this.newcomer.isFirst(round, () => this.table.saved.all())) return undefined;
    return round.elapsedMs === 0 && round.moves.length === 0 ? 'waiting' : 'leading';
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
