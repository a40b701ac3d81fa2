import type { en } from './en.ts';

export const tr: typeof en = {
  ratingAfter: (count) => `Klasik ya da Rahat modda ${count} tur daha oynayınca görünür.`,
  weakest: 'En zayıf',
};
