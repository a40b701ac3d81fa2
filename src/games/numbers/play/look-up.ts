import { batch, computed, signal } from '@preact/signals-core';
import type { Exact } from '../../../solver/arithmetic.ts';
import { readTarget, readTiles, splitList } from '../../../solver/dealing/read-deal.ts';
import { complete } from '../../../solver/dealing/recipe.ts';
import { LIMITS } from '../../../solver/limits.ts';
import type { Solution } from '../../../solver/types.ts';
import type { Answered } from '../../game.ts';
import type { RunNumbersJob } from '../search/jobs.ts';
import { dealLink, readPlayable } from './link.ts';

export const MAP_RANGE = { min: 100, max: 999 };

/** `difficulties` is by target, from the first of the range; it comes later, and never for too many tiles or with `useAll`. */
export type TargetMap = { reachable: Set<number>; difficulties?: number[] };

export type SolverRules = { useAll: boolean; fractions: boolean };

type Question = { tiles?: number[]; target?: number; badTiles?: string; badTarget?: string };

/** `cancel` stops the work in hand, if the platform can. */
type Searcher = { run: RunNumbersJob; cancel(): void };

/** The Solver with no screen: a question as it is being typed, and the answers as they come, the quickest first. */
export class LookUp {
  readonly tilesText = signal('');
  readonly targetText = signal('');
  readonly rules = signal<SolverRules>({ useAll: false, fractions: false });
  readonly status = signal<'idle' | 'searching' | 'cancelled'>('idle');
  readonly best = signal<Solution<Exact> | undefined>(undefined);
  readonly all = signal<Solution<Exact>[] | undefined>(undefined);
  readonly map = signal<TargetMap | undefined>(undefined);
  /** An empty field is no problem: it is only not filled in yet. */
  readonly question = computed((): Question => {
    const allowed = { min: 1, max: this.rules.value.fractions ? LIMITS.fractionCount : LIMITS.count };
    const [words, targetText] = [splitList(this.tilesText.value), this.targetText.value.trim()];
    const [tiles, target] = [readTiles(words, allowed), readTarget(targetText)];
    return {
      ...(tiles.ok ? { tiles: tiles.value } : words.length > 0 && { badTiles: tiles.reason }),
      ...(target.ok ? { target: target.value } : targetText && { badTarget: target.reason }),
    };
  });
  /** Goes up with each search, so that one which was left behind can tell. */
  private attempt = 0;

  /** `onAnswered` hears of each deal as its answers are shown. */
  constructor(
    private readonly searcher: Searcher,
    private readonly onAnswered: (answered: Answered) => void,
  ) {}

  /** Where the deal can be played, if it can: the board has neither fractions nor zero. */
  get playLink(): string | undefined {
    const { useAll, fractions } = this.rules.value;
    const { tiles, target } = this.question.value;
    const isWhole = this.best.value?.steps.every(({ result }) => typeof result === 'number' && result > 0);
    const mode = !useAll ? 'classic' : tiles?.length === 4 && target === 24 ? '24' : 'custom';
    const custom = mode === 'custom' ? { recipe: complete({ useAll }) } : undefined;
    const deal = readPlayable(this.tilesText.value, this.targetText.value, mode, custom);
    if (!deal.ok || (fractions && !isWhole)) return undefined;
    return `${dealLink({ ...deal.value, custom }, mode)}&from=solver`;
  }

  async ask(tilesText: string, targetText: string): Promise<void> {
    const before = this.question.peek();
    batch(() => {
      this.tilesText.value = tilesText;
      this.targetText.value = targetText;
    });
    const { tiles, target } = this.question.peek();
    const sameTiles = String(tiles) === String(before.tiles);
    if (!sameTiles) this.map.value = undefined;
    if (!sameTiles || target !== before.target) await this.search();
  }

  async setRules(change: Partial<SolverRules>): Promise<void> {
    this.rules.value = { ...this.rules.peek(), ...change };
    this.map.value = undefined;
    await this.search();
  }

  async search(): Promise<void> {
    this.cancel();
    const { attempt } = this;
    const { run } = this.searcher;
    const { tiles, target } = this.question.peek();
    const rules = this.rules.peek();
    this.best.value = this.all.value = undefined;
    this.status.value = tiles ? 'searching' : 'idle';
    if (!tiles) return;
    const listable = tiles.length <= LIMITS.listCount;
    const fill = async <Value>(field: { value: Value }, work: () => Promise<Value>): Promise<void> => {
      const value = attempt === this.attempt ? await work() : field.value;
      if (attempt === this.attempt) field.value = value;
    };
    if (target !== undefined) {
      const tell = (ways: Answered['ways']): unknown =>
        attempt === this.attempt && this.onAnswered({ tiles, target, ways });
      await fill(this.best, () => run('solve', tiles, target, rules));
      tell([this.best.peek() ?? []].flat());
      if (listable) await fill(this.all, () => run('solutions', tiles, target, rules));
      if (this.all.peek()?.length) tell(this.all.peek());
    }
    // The map is of whole-number routes alone.
    if (!this.map.peek() && !rules.fractions)
      await fill(this.map, async () => ({
        reachable: new Set(await run('reachable', tiles, MAP_RANGE, rules)),
      }));
    // Rating every target takes far longer than finding which can be made.
    const map = this.map.peek();
    if (map && listable && !rules.useAll && !map.difficulties)
      await fill(this.map, async () => ({
        ...map,
        difficulties: await run('difficulties', tiles, MAP_RANGE),
      }));
    if (attempt === this.attempt) this.status.value = 'idle';
  }

  cancel(): void {
    this.attempt++;
    this.searcher.cancel();
    this.status.value = 'cancelled';
  }
}
