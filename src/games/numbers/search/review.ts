import { OPERATORS } from '../../../solver/arithmetic.ts';
import { fits, PRESETS } from '../../../solver/dealing/recipe.ts';
import { chanceOf, missedInTen } from '../../../solver/model/chance.ts';
import { explain } from '../../../solver/model/explain.ts';
import { rankPool } from '../../../solver/model/solutions.ts';
import { solve } from '../../../solver/search/solve.ts';
import type { Options, Solution } from '../../../solver/types.ts';
import { modeOf } from '../rules/modes.ts';
import { isMade, type State, tilesOf } from '../rules/rules.ts';
import { type Plan, planOf } from './plan.ts';
import { type Outlook, outlooksOf } from './way.ts';

/** `afterwards` is any step once the best answer was lost. */
export type Verdict = 'good' | 'harder' | 'lost' | 'afterwards';

export type Review = {
  /** For each standing step. `better` is the way that a step which made it harder left. */
  marks: { verdict: Verdict; better?: Solution }[];
  /** From the last position that still had one, the finish nearest to what the player was trying. `had` is their number that it uses. */
  finish?: { stepCount: number; way: Solution; had?: number };
  /** The most natural way to the target, or else to the nearest answer. */
  best: Solution;
  /** Of exact solutions. */
  solutionCount: number;
  idea?: Plan;
};

/** A step made it harder if it left less than this chance, and took away at least this share of what there was. */
const FEW_FIND = 0.5;
const REAL_LOSS = 0.25;

/** A route that scores so much less than the most natural is no help, whatever it builds on. */
const FAR_FETCHED = 6;
/** A number no larger than this shows no plan yet. */
const TIMES_TABLE = 12;

export function reviewRound(state: State): Review {
  const { tiles, target } = state.puzzle;
  const outlooks = outlooksOf(state);
  const routes = outlooks[0]?.routes ?? [];
  const best = routes[0]?.solution ?? solve(tiles, target, modeOf(state).recipe);
  const stepCount = outlooks.findLastIndex(Boolean);
  const last = outlooks[stepCount];
  return {
    marks: state.steps.map((_, index) => {
      const verdict = judge(outlooks[index], outlooks[index + 1]);
      return { verdict, better: verdict === 'harder' ? outlooks[index]?.way : undefined };
    }),
    finish:
      last && last.way.steps.length > 0 ? { stepCount, ...ownFinish(state, stepCount, last) } : undefined,
    best,
    solutionCount: best.distance === 0 ? routes.length : 0,
    idea: planOf(best),
  };
}

function judge(before: Outlook | undefined, after: Outlook | undefined): Verdict {
  if (!before) return 'afterwards';
  if (!after) return 'lost';
  if (after.followed || after.way.steps.length === 0) return 'good';
  const chance = chanceOf(after.routes);
  return chance < FEW_FIND && chance < (1 - REAL_LOSS) * chanceOf(before.routes) ? 'harder' : 'good';
}

/** The most natural route that builds on what the player had made, the largest of those numbers if it can. */
function ownFinish(
  state: State,
  stepCount: number,
  { routes, way }: Outlook,
): { way: Solution; had?: number } {
  const pool = state.steps[stepCount]?.poolBefore ?? state.pool;
  const earlier = { ...state, steps: state.steps.slice(0, stepCount) };
  const made = tilesOf(pool.filter((_, slot) => isMade(earlier, slot))).sort((a, b) => b - a);
  const plausible = routes.filter(({ score }) => score >= (routes[0]?.score ?? 0) - FAR_FETCHED);
  for (const had of made.filter((value) => value > TIMES_TABLE)) {
    const own = [way, ...plausible.map(({ solution }) => solution)].find((each) => usesTile(each, had));
    if (own) return { way: own, had };
  }
  return { way };
}

function usesTile({ steps }: Solution, tile: number): boolean {
  const uses = steps.flatMap(({ left, right }) => [left, right]).filter((value) => value === tile);
  return uses.length > steps.filter(({ result }) => result === tile).length;
}

/**
 * What a finished round shows. `shortest` is there only if it is shorter than the natural way.
 * `missedInTen` is how many in ten such rounds television's contestants miss, where the model can say.
 */
export type Answer = { natural: Solution; shortest?: Solution; missedInTen?: number };

export function answerTo(tiles: readonly number[], target: number, options: Options): Answer {
  const [natural, shortest] = [explain(tiles, target, options).solution, solve(tiles, target, options)];
  const isShorter = shortest.steps.length < natural.steps.length;
  const isAsOnTelevision =
    natural.distance === 0 &&
    !options.useAll &&
    (options.ops ?? OPERATORS).length === OPERATORS.length &&
    fits(PRESETS.countdown, { tiles: [...tiles], target, bestDistance: 0, par: shortest.steps.length });
  return {
    natural,
    ...(isShorter && { shortest }),
    ...(isAsOnTelevision && { missedInTen: missedInTen(chanceOf(rankPool(tiles, target))) }),
  };
}
