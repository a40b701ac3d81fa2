import { OWN_PREFIX } from '../../../people/bundled-sets.ts';
import type { CsvPart } from '../../../storage/csv.ts';
import type { Shell } from '../../game.ts';
import type { LikenessSummary } from '../rules/likeness/record.ts';
import type { RecallSummary } from '../rules/record.ts';
import { describeSet } from './describe.ts';

export function recallCsv({ pictureSets }: Shell): CsvPart {
  return {
    columns: [
      'ending',
      'faces',
      'interval_ms',
      'round_reached',
      'rounds_cleared',
      'span',
      'names_shown',
      'face_only',
    ],
    cells: ({ puzzle: { set, intervalMs, people }, result }: RecallSummary) => ({
      ending: result.ending,
      faces: set.startsWith(OWN_PREFIX) ? describeSet(set, pictureSets.all.peek()) : set,
      interval_ms: intervalMs,
      round_reached: result.reached,
      rounds_cleared: result.cleared,
      span: result.span?.estimate,
      names_shown: people?.named,
      face_only: people?.faceOnly,
    }),
  };
}

export const likenessCsv: CsvPart = {
  columns: ['likeness_level', 'trials', 'trials_right'],
  cells: ({ puzzle, result }: LikenessSummary) => ({
    ending: result.level ? 'completed' : 'quit',
    interval_ms: puzzle.intervalMs,
    likeness_level: result.level?.estimate,
    trials: result.trials,
    trials_right: result.right,
  }),
};
