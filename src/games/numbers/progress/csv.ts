import type { CsvPart } from '../../../storage/csv.ts';
import type { Shell } from '../../game.ts';
import type { NumbersSummary } from '../rules/record.ts';
import { loadScores } from './leaderboard.ts';

export function numbersCsv({ sharedStore }: Shell): CsvPart {
  // A round may have ended before its player had typed a name.
  const namesById = new Map(loadScores(sharedStore).map(({ id, playerName }) => [id, playerName]));
  return {
    columns: [
      'ending',
      'tiles',
      'target',
      'result',
      'distance',
      'steps',
      'par',
      'hints',
      'score',
      'difficulty_percent',
    ],
    cells: ({ id, playerName, puzzle, result: { value, undone: _, ...result } }: NumbersSummary) => ({
      ...result,
      player: playerName ?? namesById.get(id),
      result: value,
      tiles: puzzle.tiles.join(' '),
      target: puzzle.target,
      par: puzzle.par,
      difficulty_percent: Math.round(puzzle.difficulty * 100),
    }),
  };
}
