import { isBundled } from '../../../people/bundled-sets.ts';
import type { CsvPart } from '../../../storage/csv.ts';
import type { Shell } from '../../game.ts';
import type { RecallSummary } from '../rules/record.ts';
import { describeSet } from './describe.ts';

export function recallCsv({ pictureSets }: Shell): CsvPart {
  return {
    columns: ['ending', 'faces', 'interval_ms', 'round_reached', 'rounds_cleared', 'span'],
    cells: ({ puzzle: { set, intervalMs }, result }: RecallSummary) => ({
      ending: result.ending,
      faces: isBundled(set) ? set : describeSet(set, pictureSets.all.peek()),
      interval_ms: intervalMs,
      round_reached: result.reached,
      rounds_cleared: result.cleared,
      span: result.span?.estimate,
    }),
  };
}
