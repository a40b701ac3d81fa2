import type { en } from './en.ts';

export const zh: typeof en = {
  count: '题数',
  title: '标题',
  usualTitle: '算出目标数',
  withKey: '附答案',
  deal: '换一批题',
  print: '打印',
  shareLink: '分享链接',
  puzzles: '题目',
  answers: '答案',
  nearestNote: '如果算不出目标，就尽量接近。',
  nearest: (target) => `（最接近 ${target}）`,
  badCount: (text, most) => `题数应在 1 到 ${most} 之间，不能是“${text}”。`,
  badPuzzle: (number, problem) => `第 ${number} 题：${problem}`,
};
