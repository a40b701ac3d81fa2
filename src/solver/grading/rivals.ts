import { type Exact, formatStep, type Step } from '../arithmetic.ts';
import { tokenize } from '../expression/tokens.ts';
import { type Tree, treeOf } from '../tree.ts';
import type { Answer } from './find.ts';
import { expressionsIn } from './prose.ts';

type Working = { value: Exact; steps: Step<Exact>[] };

/** Whether an answer that can be worked out is only one of several candidates. */
export function hasRivals(answer: Answer, working: Working): boolean {
  return hasSpareLine(answer, working) || isFollowedByAnother(answer, working);
}

/** In `6 × 9, 25 × 4 + 7`, the first line leads nowhere. Only a bare working may have that, as in `check`. */
function hasSpareLine({ found, text }: Answer, working: Working): boolean {
  const stepCount = ({ made }: Tree<Exact>): number =>
    made ? 1 + stepCount(made.left) + stepCount(made.right) : 0;
  const mayHaveLines = /[^\d ()+*/-]/.test(text);
  return found !== 'bare' && mayHaveLines && stepCount(treeOf(working)) < working.steps.length;
}

/** To go through the answer again, whole or a step at a time, is not to offer another. */
function isFollowedByAnother({ text, afterwards }: Answer, { steps }: Working): boolean {
  if (!afterwards) return false;
  const turned = steps.filter(({ op }) => op === '+' || op === '*');
  const own = [...steps, ...turned.map((step) => ({ ...step, left: step.right, right: step.left }))];
  const known = new Set([text, ...own.map(formatStep)].map(firstSideOf));
  for (const sum of expressionsIn(afterwards)) if (!known.has(firstSideOf(sum))) return true;
  return false;
}

/** The same however it is spaced, and whichever signs it is written with. */
function firstSideOf(expression: string): string {
  return tokenize(expression.replace(/^- |=.*/gs, ''))
    .map(({ kind, text }) => (kind === 'number' ? text : kind))
    .join(' ');
}
