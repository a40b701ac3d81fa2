import type { en } from './en.ts';

export const zh: typeof en = {
  ratingAfter: (count) => `再玩 ${count} 局经典或休闲模式就会显示。`,
  weakest: '最薄弱',
};
