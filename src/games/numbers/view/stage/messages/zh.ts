import type { en } from './en.ts';

export const zh: typeof en = {
  label: '巧算与每日挑战',
  full: '完整版',
  notes: {
    starter: '三个数，20 以内的加减法。',
    junior: '四个数，100 以内的加、减、乘。',
    full: '六个数，999 以内的四则运算。',
  },
};
