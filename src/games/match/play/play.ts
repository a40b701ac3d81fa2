import { signal } from '@preact/signals-core';
import { freshSeed } from '../../../core/random.ts';
import { type Result, refuse } from '../../../core/result.ts';
import { Table } from '../../../core/table.ts';
import type { Step } from '../../../solver/arithmetic.ts';
import { isTelevision } from '../../../solver/dealing/recipe.ts';
import { canReach } from '../../../solver/search/solve.ts';
import { OpenRounds } from '../../../storage/open-rounds.ts';
import type { Player } from '../../../storage/player.ts';
import { Board } from '../../numbers/play/board.ts';
import { noteAnswerShown } from '../../numbers/play/met.ts';
import { apply, type State, tilesOf } from '../../numbers/rules/rules.ts';
import type { RunNumbersJob } from '../../numbers/search/jobs.ts';
import type { Method } from '../../numbers/search/methods.ts';
import { t } from '../messages/index.ts';
import { alikeToShow, type Bout } from '../rules/bout.ts';
import type { Match } from '../rules/record.ts';
import {
  type MatchRefusal,
  type MatchState,
  matchRules,
  type Phase,
  scoredBouts,
  thoughtMs,
} from '../rules/rules.ts';

type MatchTable = Table<Match, MatchState, MatchRefusal>;

/** A working that made the declared number. */
export type Proven = { player: number; value: number; steps: readonly Step[] };

/** A match with no screen. */
export class MatchPlay {
  readonly table: MatchTable;
  /** For the working of whoever is showing. */
  readonly board: Board;
  /** How much of the clock has been used, as last shown. */
  readonly thoughtMs = signal(0);
  /** Why the answer on show is not taken as right. */
  readonly objection = signal<string | undefined>(undefined);
  /** Already marked right, and on show until the host goes on. */
  readonly proven = signal<Proven | undefined>(undefined);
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
    return showing && state ? alikeToShow(showing.bout, state.puzzle.everyoneScores) : [];
  }

  /** Goes on with the last match, if there is one to go on with, or if it is the one `cameBackTo`. */
  resume(cameBackTo?: string): void {
    const last = this.table.last();
    if (last && (last.id === cameBackTo || this.table.resumable())) this.table.open(last);
  }

  begin(puzzle: Match['puzzle']): void {
    this.table.begin({ mode: 'match', puzzle, origin: 'dealt' });
  }

  /** Returns whether the move was made. */
  play(move: Parameters<MatchTable['play']>[0]): boolean {
    const { state, showing } = this;
    // Checked here and not in the rules, by which earlier matches with such marks must still replay.
    if (move.type === 'mark' && move.right && showing && !canBeMade(showing.board)) {
      this.objection.value = t().impossible(showing.board.puzzle.target);
      return false;
    }
    if (!this.table.play(move).ok) return false;
    this.follow(state?.phase);
    if (move.type === 'step' && showing) {
      const worked = apply(showing.board, { ...move, at: 0 });
      if (worked.ok && worked.value.phase.name === 'over') this.prove(showing.player, worked.value);
    }
    return true;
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

  /** Declares the target for a player, or takes that back. */
  toggleTarget(player: number): void {
    const phase = this.state?.phase;
    if (phase?.name !== 'declaring') return;
    const { deal, declared } = phase.bout;
    this.play({ type: 'declare', player, value: declared[player] === deal.target ? null : deal.target });
  }

  markAllRight(): void {
    this.play({ type: 'mark', right: true, all: true });
  }

  goOn(): void {
    this.follow(undefined);
  }

  /** Plays a whole working if it makes the declared number, and none of it otherwise. */
  playExpression(text: string): Result<unknown, string> {
    const [working, showing] = [this.board.read(text), this.showing];
    if (!working.ok || !showing) return working;
    const { value, steps } = working.value;
    const { pool, puzzle } = showing.board;
    if (value !== puzzle.target) return refuse(t().makesOther(value, puzzle.target));
    if (puzzle.custom?.recipe.useAll && steps.length < tilesOf(pool).length - 1) return refuse(t().useAll);
    this.board.playSteps(steps);
    if (steps.length === 0 && this.play({ type: 'mark', right: true }))
      this.prove(showing.player, showing.board);
    return working;
  }

  /** A match in which nothing was scored is not worth keeping. */
  end(): void {
    if (this.state && scoredBouts(this.state).length > 0) this.play({ type: 'end' });
    else this.table.putAway();
  }

  /** The best answers to a deal of this match, which give it away. */
  async methods({ deal }: Bout, { puzzle }: MatchState): Promise<Method[]> {
    const methods = await this.run('findMethods', deal.tiles, deal.target, puzzle.custom.recipe);
    noteAnswerShown(this.player, { ...deal, ways: methods.map(({ way }) => way) });
    return methods;
  }

  private get showing(): (Phase & { name: 'showing' }) | undefined {
    const phase = this.state?.phase;
    return phase?.name === 'showing' && !this.proven.value ? phase : undefined;
  }

  private prove(player: number, { puzzle, steps }: State): void {
    this.proven.value = { player, value: puzzle.target, steps };
  }

  /** Does what the new phase calls for. */
  private follow(before: Phase | undefined): void {
    this.proven.value = undefined;
    const { state, showing } = this;
    if (before?.name !== 'showing' || before.player !== showing?.player) this.board.reset();
    const left = showing && showing.board.steps.length > 0 ? tilesOf(showing.board.pool) : [];
    this.objection.value =
      left.length === 1 ? t().makesOther(left[0] ?? 0, showing?.board.puzzle.target ?? 0) : undefined;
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

function canBeMade({ puzzle: { tiles, target, custom } }: State): boolean {
  const { ops, useAll } = custom?.recipe ?? {};
  return (!useAll && tiles.includes(target)) || canReach(tiles, target, { ops, useAll });
}
