import { ok, type Result, refuse } from '../../../core/result.ts';
import { readTarget } from '../../../solver/dealing/read-deal.ts';
import { t } from '../messages/index.ts';
import { televisionPoints } from '../rules/score.ts';

/** A declaration cannot be taken back, so one that could not score is taken for a slip. No text means the target. */
export function readDeclaration(text: string, target: number): Result<number, string> {
  if (text.trim() === '') return ok(target);
  const value = readTarget(text.trim());
  return value.ok && televisionPoints(Math.abs(value.value - target)) > 0
    ? value
    : refuse(t().declare.tooFar(target));
}
