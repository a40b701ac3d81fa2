/** Measures play time on the monotonic clock: neither late timers nor a moved system clock affect it. */
export class Stopwatch {
  private bankedMs = 0;
  private runningSince: number | undefined;

  get running(): boolean {
    return this.runningSince !== undefined;
  }

  get elapsedMs(): number {
    const lapMs = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return this.bankedMs + Math.max(0, Math.round(lapMs));
  }

  set(elapsedMs: number, running: boolean): void {
    this.bankedMs = elapsedMs;
    this.runningSince = running ? performance.now() : undefined;
  }
}
