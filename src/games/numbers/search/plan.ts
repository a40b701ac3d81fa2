// Why a route goes as it does. Hints, reviews and lessons all ask here, so that they give one reason.
import type { Step } from '../../../solver/arithmetic.ts';
import { formatExpression } from '../../../solver/expression/format.ts';
import { findIdea, type Idea, madeBy } from '../../../solver/model/idea.ts';
import { stepsOf, type Tree, treeOf } from '../../../solver/tree.ts';
import type { Solution } from '../../../solver/types.ts';

/**
 * A number that the idea names and the route has to make: `sum` makes it from the board, in these `steps`.
 * It `isSecond` if the route also spends a tile of that value.
 */
export type Need = { value: number; sum: string; steps: Step[]; isSecond: boolean };

export type Plan = Idea & { needs: Need[] };

/**
 * The first of a route's remaining steps, and what it is for: to end the route, to come near its end, to meet a need,
 * or to be rid of tiles where all must be used.
 */
export type Advice = {
  step: Step;
  role: 'finish' | 'approach' | 'prepare' | 'cancel';
  plan: Plan;
  isExact: boolean;
};

/** Undefined if the way has no step left. */
export function adviceOn(way: Solution): Advice | undefined {
  const [step] = way.steps;
  const idea = findIdea(way, true);
  if (!step || !idea) return undefined;
  const tree = treeOf(way);
  const plan = planFor(idea, tree);
  const { value, from } = plan.landmark;
  // Two ideas are about the gap, so "that is near" would be another reason than theirs.
  const approaches =
    baseOf(tree, step).made?.step === step &&
    (step.result === value || from.length === 1) &&
    !('later' in plan) &&
    !plan.needs.some(({ steps }) => steps.includes(step));
  const isInHand =
    value === plan.goal && plan.needs.length === 0 && (plan.name === 'factor' || plan.name === 'addUp');
  const cancels = isInHand && from.length > 1 && way.steps.length >= from.length;
  const role = way.steps.length === 1 ? 'finish' : approaches ? 'approach' : cancels ? 'cancel' : 'prepare';
  return { step, role, plan, isExact: way.distance === 0 };
}

/** Undefined if the way has no idea worth a name. */
export function planOf(way: Solution): Plan | undefined {
  const idea = findIdea(way);
  return idea && planFor(idea, treeOf(way));
}

function planFor(idea: Idea, tree: Tree): Plan {
  const nodes = nodesOf(tree);
  const passed = nodes.find(({ value }) => value === idea.landmark.value);
  // A sum can be added up in many orders, and a landmark that the route never passes would mislead.
  if (idea.name === 'addUp' && !passed) {
    const { value, made } = startOf(tree);
    return planFor(
      { ...idea, landmark: made ? madeBy(made.step) : { value, how: String(value), from: [value] } },
      tree,
    );
  }
  const isTile = (value: number, among: Tree[]): boolean =>
    among.some((node) => !node.made && node.value === value);
  const unclaimed = new Set([...(passed?.made ? nodesOf(passed).slice(1) : []), ...nodes.slice(1)]);
  const needs = numbersIn(idea).flatMap((value) => {
    const node = [...unclaimed].find((each) => each.value === value);
    if (node) unclaimed.delete(node);
    // Where every tile must be used, a number may be "made" from itself.
    if (!node || isTile(value, nodesOf(node))) return [];
    const steps = stepsOf(node);
    return { value, steps, sum: formatExpression({ value, steps }), isSecond: isTile(value, nodes) };
  });
  return { ...idea, needs };
}

/** Those that the idea would have the player use. */
function numbersIn(idea: Idea): number[] {
  const { from, value } = idea.landmark;
  if ('later' in idea) return [...from, ...idea.later.from];
  const isAboutGap = from.length === 1 || idea.name === 'smallFromLarge';
  return isAboutGap ? [...from, Math.abs(idea.goal - value)] : from;
}

/** What a sum is best thought of as starting from. */
function startOf(tree: Tree): Tree {
  const [base, last] = [baseOf(tree), tree.made?.step.op === '+' && tree.made.right];
  return last && !last.made && last.value >= base.value ? last : base;
}

/** What the last additions and subtractions start from, or the one of them that is the given step. */
function baseOf(tree: Tree, step?: Step): Tree {
  const { made } = tree;
  const isAdjusted = made && made.step !== step && (made.step.op === '+' || made.step.op === '-');
  return isAdjusted ? baseOf(made.left, step) : tree;
}

/** Nearest the top first. */
function nodesOf(tree: Tree): Tree[] {
  const nodes = [tree];
  for (const { made } of nodes) if (made) nodes.push(made.left, made.right);
  return nodes;
}
