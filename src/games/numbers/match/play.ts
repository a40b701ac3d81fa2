import { signal } from '@preact/signals-core';
import { freshSeed } from '../../../core/random.ts';
import { type Result, refuse } from '../../../core/result.ts';
import { Table } from '../../../core/table.ts';
import { isTelevision } from '../../../solver/dealing/recipe.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { Board } from '../play/board.ts';
import type { RunNumbersJob } from '../play/jobs.ts';
import { noteAnswerShown } from '../play/met.ts';
import { tilesOf } from '../rules/rules.ts';
import { t } from './messages/index.ts';
import { stillToShow } from './rules/bout.ts';
import type { Match } from './rules/record.ts';
import {
  type MatchRefusal,
  type MatchState,
  matchRules,
  type Phase,
  scoredBouts,
  thoughtMs,
} from './rules/rules.ts';

type MatchTable = Table<Match, MatchState, MatchRefusal>;

/** A match with no screen. */
export class MatchPlay {
  readonly table: MatchTable;
  /** For the working of whoever is showing. */
  readonly board: Board;
  /** How much of the clock has been used, as last shown. */
  readonly thoughtMs = signal(0);
  /** Why the answer on show is not taken as right. */
  readonly objection = signal<string | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly player: Player,
    private readonly run: RunNumbersJob,
  ) {
    this.board = new Board({ live: () => this.showing?.board, play: (move) => this.play(move) });
    this.table = new Table(matchRules, new OpenRounds(player, matchRules, 'main'), {
      opened: () => this.follow(undefined),
      ticked: () => this.tick(),
    });
  }

  get state(): MatchState | undefined {
    return this.table.current.value?.state;
  }

  /** For television deals, the player whose turn it is to choose how many large numbers. */
  get chooser(): number | undefined {
    if (this.state?.phase.name !== 'dealing') return undefined;
    const { puzzle, bouts } = this.state;
    const { recipe } = puzzle.custom;
    const isOpen = isTelevision(recipe) && recipe.large === undefined && !recipe.level;
    return isOpen ? bouts.length % puzzle.players.length : undefined;
  }

  /** Those still to show who declared the same as the one showing, who is the first of them. */
  get alike(): number[] {
    const { showing, state } = this;
    if (!showing || !state) return [];
    const { bout, player } = showing;
    return stillToShow(bout, state.puzzle.everyoneScores).filter(
      (other) => bout.declared[other] === bout.declared[player],
    );
  }

  /** Goes on with the last match, if there is one to go on with. */
  resume(): void {
    const last = this.table.resumable();
    if (last) this.table.open(last);
  }

  begin(puzzle: Match['puzzle']): void {
    this.table.begin({ mode: 'match', puzzle, origin: 'dealt' });
  }

  /** Returns whether the move was made. */
  play(move: Parameters<MatchTable['play']>[0]): boolean {
    const before = this.state?.phase;
    const played = this.table.play(move);
    if (played.ok) this.follow(before);
    else if (played.reason === 'impossible')
      this.objection.value = t().impossible(this.showing?.board.puzzle.target ?? 0);
    return played.ok;
  }

  async deal(large?: number): Promise<void> {
    const { state } = this;
    if (!state) return;
    const { recipe } = state.puzzle.custom;
    const before = state.bouts.map(({ deal }) => deal);
    const deal = await this.run(
      'dealAnother',
      { ...recipe, large: large ?? recipe.large },
      before,
      freshSeed(),
    );
    if (this.state === state) this.play({ type: 'deal', deal });
  }

  markAllRight(): void {
    for (const player of this.alike)
      if (this.showing?.player === player) this.play({ type: 'mark', right: true });
  }

  undo(): void {
    const step = this.showing?.board.steps.at(-1);
    this.play({ type: 'undo' });
    this.board.reset(step ? { kind: 'undone', step } : { kind: 'nothingToUndo' });
  }

  /** Plays a whole working if it makes the declared number, and none of it otherwise. */
  playExpression(text: string): Result<unknown, string> {
    const [working, showing] = [this.board.read(text), this.showing];
    if (!working.ok || !showing) return working;
    const { value, steps } = working.value;
    const { pool, puzzle } = showing.board;
    if (value !== puzzle.target) return refuse(t().makesOther(value, puzzle.target));
    if (puzzle.custom?.recipe.useAll && steps.length < tilesOf(pool).length - 1) return refuse(t().useAll);
    // A working may pass through the declared number, which ends the turn; the rest is not the next player's.
    for (const step of steps) if (this.showing?.player === showing.player) this.board.playSteps([step]);
    if (steps.length === 0) this.play({ type: 'mark', right: true });
    return working;
  }

  /** A match in which nothing was scored is not worth keeping. */
  end(): void {
    if (this.state && scoredBouts(this.state).length > 0) this.play({ type: 'end' });
    else this.table.putAway();
  }

  private get showing(): (Phase & { name: 'showing' }) | undefined {
    const phase = this.state?.phase;
    return phase?.name === 'showing' ? phase : undefined;
  }

  /** Does what the new phase calls for. */
  private follow(before: Phase | undefined): void {
    const { state, showing } = this;
    if (before?.name !== 'showing' || before.player !== showing?.player) this.board.reset();
    const left = showing && showing.board.steps.length > 0 ? tilesOf(showing.board.pool) : [];
    this.objection.value =
      left.length === 1 ? t().makesOther(left[0] ?? 0, showing?.board.puzzle.target ?? 0) : undefined;
    if (state?.phase.name === 'scored') noteAnswerShown(this.player, state.phase.bout.deal);
    if (state?.phase.name === 'dealing' && this.chooser === undefined) void this.deal();
    this.tick();
  }

  /** The table's seconds count from the start of the match, and these from the start of the clock. */
  private tick(): void {
    clearTimeout(this.timer);
    const { puzzle, phase } = this.table.current.peek()?.state ?? {};
    const usedMs = phase?.name === 'thinking' ? thoughtMs(phase, this.table.elapsedMs) : 0;
    this.thoughtMs.value = usedMs;
    if (phase?.name !== 'thinking' || phase.since === undefined || !this.table.isWatched) return;
    if (usedMs >= (puzzle?.custom.seconds ?? Number.POSITIVE_INFINITY) * 1000) this.play({ type: 'timeUp' });
    else this.timer = setTimeout(() => this.tick(), 1000 - (usedMs % 1000));
  }
}
