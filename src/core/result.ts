/** A value, or the reason there is none. Reasons are codes, so that each front end can word them. */
export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; reason: Reason };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<const Reason>(reason: Reason): { ok: false; reason: Reason } {
  return { ok: false, reason };
}

/** The first refusal, if there is one. */
export function allOk<Reason>(results: readonly Result<unknown, Reason>[]): Result<unknown, Reason> {
  return results.find((result) => !result.ok) ?? ok(undefined);
}

/** Takes steps in turn, as far as the first that is refused. */
export async function inTurn<Reason>(
  ...steps: (() => Result<unknown, Reason> | Promise<Result<unknown, Reason>>)[]
): Promise<Result<unknown, Reason>> {
  for (const step of steps) {
    const result = await step();
    if (!result.ok) return result;
  }
  return ok(undefined);
}
