/** In teaching order: the common and easy first, and each after those that it builds on. */
export const IDEAS = [
  'near',
  'addUp',
  'pastTen',
  'adjustFirst',
  'factor',
  'buildLarge',
  'split',
  'setAside',
  'twoProducts',
  'tens',
  'joinLarge',
  'smallFromLarge',
  'divideBack',
  'family',
] as const;
export type IdeaName = (typeof IDEAS)[number];
