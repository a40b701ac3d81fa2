import type { en } from './en.ts';

export const zh: typeof en = {
  puzzlesDone: '这一天的题做完了',
  everyStar: '满星！',
  done: '全部完成，每天都有新题。',
  streak: (days) => `连续 ${days} 天`,
  offer: (part) => `还可以再来一局${part}。`,
  badStage: (text, stages) => `没有“${text}”这种每日挑战，可选：${stages}。`,
  badDate: (text) => `“${text}”不是有效的日期，请写成 2026-03-08 这样的格式。`,
  badPart: (text, parts) => `每日挑战只有第 1 到 ${parts} 部分，没有“${text}”。`,
  futureDate: '那一天的挑战还没开始。',
};
