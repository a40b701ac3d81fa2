import { statSync } from 'node:fs';
import type { Finished, Round } from '../../core/round.ts';
import { History } from '../../storage/history.ts';
import type { Tried } from '../../storage/problems.ts';

/** A history in a file that other terminals add to. It only grows, so its size tells when to read it again. */
export class FileHistory extends History {
  private knownSize: number | undefined;

  constructor(
    private readonly path: string,
    ...rest: ConstructorParameters<typeof History>
  ) {
    super(...rest);
  }

  override readSummaries(): ReturnType<History['readSummaries']> {
    this.catchUp();
    return super.readSummaries();
  }

  override keep(round: Finished<Round>): Promise<Tried> {
    this.catchUp();
    // Its line is written before this returns.
    const keeping = super.keep(round);
    this.knownSize = this.size();
    return keeping;
  }

  private catchUp(): void {
    const size = this.size();
    if (size !== this.knownSize) this.changed();
    this.knownSize = size;
  }

  private size(): number | undefined {
    try {
      return statSync(this.path).size;
    } catch {
      // Reading the file will report why.
      return undefined;
    }
  }
}
