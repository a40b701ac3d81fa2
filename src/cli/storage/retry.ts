const PAUSE_MS = 10;

/** Tries again, for up to `patienceMs`, while the work fails with one of these codes. */
export function retrying<Value>(codes: readonly string[], patienceMs: number, work: () => Value): Value {
  for (let waitedMs = 0; ; waitedMs += PAUSE_MS) {
    try {
      return work();
    } catch (error) {
      if (!codes.includes((error as NodeJS.ErrnoException).code ?? '') || waitedMs >= patienceMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
