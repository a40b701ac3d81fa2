import type { CsvPart } from '../../../storage/csv.ts';
import type { Shell } from '../../game.ts';
import { firstTries, type SittingSummary } from '../rules/record.ts';
import { castOf, isSample } from './cast.ts';

export function namesCsv({ pictureSets }: Shell): CsvPart {
  return {
    columns: ['faces', 'people', 'people_reviewed', 'named_at_once', 'misses'],
    cells(sitting: SittingSummary) {
      const {
        puzzle: { set },
        result: { people },
      } = sitting;
      const { asked, right } = firstTries(sitting);
      return {
        faces: isSample(set) ? set : castOf(set, pictureSets.all.peek())?.title,
        people: people.length,
        people_reviewed: asked,
        named_at_once: right,
        misses: people.flatMap(({ answers }) => answers).filter((isRight) => !isRight).length,
      };
    },
  };
}
