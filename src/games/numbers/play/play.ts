import { signal } from '@preact/signals-core';
import { type Result, refuse } from '../../../core/result.ts';
import { isFinished } from '../../../core/round.ts';
import { Table } from '../../../core/table.ts';
import { Turns } from '../../../core/turns.ts';
import type { Operator } from '../../../solver/arithmetic.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { isForStars } from '../progress/daily-result.ts';
import { isRanked, saveScore, toScoreEntry } from '../progress/leaderboard.ts';
import { numbersRules } from '../rules/index.ts';
import { MODES, modeOf, takesDeclarations } from '../rules/modes.ts';
import type { FinishedNumbers } from '../rules/record.ts';
import { hintsHere, type State } from '../rules/rules.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import type { Answer } from '../search/review.ts';
import { Board } from './board.ts';
import { RUNGS } from './coach/hints.ts';
import { readDeclaration } from './declaration.ts';
import { actionFor, type Control } from './keys.ts';
import { canBeMended, isStillOpen, showsAnswer } from './mend.ts';
import { noteAnswerShown, noteHintShown, withSpoilers } from './met.ts';
import { Opener, type Source } from './opener.ts';
import type { Request } from './request.ts';
import { type NumbersTable, Timekeeper } from './timekeeper.ts';

export const MAIN_SHELF = 'main';

/** `further` is the solution again, asked for in a further try. */
type GivingUp = 'accept' | 'solution' | 'further';

type PlayOptions = Source & {
  /** Keeps these rounds apart from those played elsewhere. */
  shelf: string;
  /** Each puzzle is played once and kept to, as in the daily. */
  once?: boolean;
};

/** A game of Bir İşlem with no screen: the browser and the terminal both draw it and pass it their input. */
export class NumbersPlay {
  readonly table: NumbersTable;
  readonly board: Board;
  readonly opener: Opener;
  readonly time: Timekeeper;
  readonly turns = new Turns();
  /** Once the player may see it. */
  readonly solution = signal<Answer | undefined>(undefined);
  /** A control that would give up a daily puzzle, and waits for `answer`. */
  readonly question = signal<GivingUp | undefined>(undefined);
  private solving: Promise<void> | undefined;

  constructor(
    private readonly player: Player,
    private readonly run: RunNumbersJob,
    private readonly options: PlayOptions,
  ) {
    this.board = new Board({ live: () => this.time.movable(), play: (move) => this.table.play(move).ok });
    this.table = new Table(numbersRules, new OpenRounds(player, numbersRules, options.shelf), {
      opened: () => this.refresh(),
      ticked: () => this.time.check(),
      waits: () => this.time.guide.peek() === 'waiting',
      countsFrom: ({ declared }) => declared?.at,
      revise: (round) => withSpoilers(player, round),
      finished: (round) => this.finish(round),
    });
    this.opener = new Opener(player, run, this.table, options);
    this.time = new Timekeeper(this.table, () => this.board.reset({ kind: 'bell' }));
  }

  open(request: Request = {}): void {
    this.turns.take(() => this.opener.open(request));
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
    const state = this.time.live();
    const declared = state && this.can('declare') ? readDeclaration(text, state.puzzle.target) : refuse('');
    if (declared.ok && this.table.play({ type: 'declare', value: declared.value }).ok && this.time.live()) {
      this.time.declared();
      this.board.reset({ kind: 'declared', value: declared.value });
    }
    return declared;
  }

  can(control: Control | 'declare' | 'step'): boolean {
    const playing = this.table.current.value;
    if (!playing) return control === 'newGame';
    const { round, state } = playing;
    const { result, mode, daily, continues } = round;
    const isStill = this.time.awaitsDeclaration.value;
    const isHidden = this.solution.value === undefined;
    const allowed: Record<typeof control, boolean> = {
      step: !result && !isStill,
      accept: !result && !state.declared,
      declare: !result && !state.declared && takesDeclarations(round),
      undo: !result && state.steps.length > 0 && !isStill,
      hint: !result && MODES[mode].hints,
      solution: isHidden,
      newGame: !daily || result !== undefined || continues !== undefined,
      retry: result ? result.ending !== 'reveal' : !isStill,
      keepTrying: isHidden && canBeMended(round),
      resume: !this.options.once && this.table.previous.value !== undefined,
      position: !result,
    };
    return allowed[control];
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
    const [state, movable] = [this.time.live(), this.time.movable()];
    const finished = round && isFinished(round) ? round : undefined;
    const previous = this.table.previous.value;
    switch (control) {
      case 'accept':
        return state && this.end('accept', state.steps.length === 0);
      case 'undo':
        return movable && this.board.undo();
      case 'hint':
        return state && this.hint();
      case 'solution':
        return state ? this.end('solution', true) : this.showSolution();
      case 'newGame':
        return this.can('newGame') && this.opener.newGame();
      case 'retry':
        return movable ? this.undoAll(movable) : finished && this.can('retry') && this.startOver(finished);
      case 'keepTrying':
        return finished && this.can('keepTrying') && this.opener.keepTrying(finished);
      case 'resume':
        return previous && this.can('resume') && this.table.open(previous);
    }
  }

  private end(control: GivingUp, givesUp: boolean): void {
    const round = this.table.current.peek()?.round;
    if (givesUp && round?.daily && !round.continues) this.question.value = control;
    else if (givesUp && round && control === 'solution' && isForStars(round)) this.question.value = 'further';
    else this.table.play({ type: control === 'accept' ? 'accept' : 'reveal' });
  }

  /** In the daily, going back to the deal is a way to keep trying too. */
  private startOver(round: FinishedNumbers): void {
    if (!isStillOpen(this.player, round)) {
      this.opener.retry(round);
      return;
    }
    this.opener.keepTrying(round);
    const state = this.time.live();
    if (state) this.undoAll(state);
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
    if (!round || this.time.live() !== paid.value) return;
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

  private refresh(): void {
    const round = this.table.current.peek()?.round;
    if (!round) return;
    this.board.reset();
    this.time.reset(
      round,
      !round.result && this.opener.newcomer.isFirst(round, (id) => this.table.saved.get(id)),
    );
    this.question.value = undefined;
    this.solution.value = undefined;
    if (showsAnswer(round)) this.solving = this.showSolution();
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
