/** A value, or the reason there is none. Reasons are codes, so that each front end can word them. */
export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; reason: Reason };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<const Reason>(reason: Reason): { ok: false; reason: Reason } {
  return { ok: false, reason };
}
