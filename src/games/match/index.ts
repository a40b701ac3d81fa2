import type { Game } from '../game.ts';
import { t } from '../numbers/messages/index.ts';
import { matchAttempts } from './progress/solo.ts';
import { type MatchSummary, matchFormat } from './rules/record.ts';
import { mostOf, standingsOf } from './rules/standings.ts';

/** Its records are apart from Bir İşlem's, so other people's answers never touch a player's rating. */
export const match: Game = {
  format: matchFormat,
  title: () => t().match,
  attempts: matchAttempts,
  csv: async () => ({
    columns: ['standings', 'most'],
    cells({ puzzle, result }: MatchSummary) {
      const standings = standingsOf(puzzle.players, result);
      return {
        mode: puzzle.custom.recipe.preset,
        score: standings[0]?.total,
        standings: standings.map(({ name, total }) => `${name} ${total}`).join(', '),
        most: mostOf(result),
      };
    },
  }),
};
