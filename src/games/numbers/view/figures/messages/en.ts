import { plural } from '../../../../../i18n/format.ts';

export const en = {
  ratingAfter: (count: number) =>
    `Your rating appears after ${plural(count, 'more round')} of Classic or Relaxed.`,
  weakest: 'Weakest',
};
