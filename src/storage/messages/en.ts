import { plural } from '../../i18n/format.ts';

export const en = {
  exported: (rounds: number) => `Exported ${plural(rounds, 'round')}.`,
  tooLarge: (limit: string) => `The file is larger than ${limit} MB.`,
  tooManyRounds: (limit: string) => `The file has more than ${limit} rounds.`,
  empty: 'The file is empty.',
  encoding: 'The file is in neither UTF-8 nor UTF-16. Save it again as UTF-8.',
  broken: 'The file is cut short or is not valid JSON.',
  foreign: 'The file is not a Zihin backup.',
  newer: 'The backup was made by a newer Zihin. Update Zihin to import it.',
  badPart: (where: string) => `The backup is damaged at “${where}”.`,
  unchanged: 'Nothing was changed.',
  imported: ({ added, known, scores, packs }: Record<'added' | 'known' | 'scores' | 'packs', number>) =>
    `Imported ${plural(added, 'new round')} (${known} already here); merged ${plural(scores, 'score')} and ${plural(packs, 'picture set')}.`,
};
