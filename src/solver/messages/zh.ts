import type { en } from './en.ts';

export const zh: typeof en = {
  noTiles: '没有给出数字。',
  noTarget: '没有给出目标。',
  badTile: (text, limit) => `“${text}”不是 1 到 ${limit} 之间的整数。`,
  badTarget: (text, limit) => `目标“${text}”不是 1 到 ${limit} 之间的整数。`,
  tileCount: (count, min, max) => `需要 ${min} 到 ${max} 个数，现在有 ${count} 个。`,

  empty: '请先输入算式。',
  tooLong: (length, limit) => `算式有 ${length} 个字符，最多只能有 ${limit} 个。`,
  unexpected: (text) => `这里不能用“${text}”。`,
  incomplete: '末尾少了一个数。',
  brackets: '括号不匹配。',
  missingOperator: (before) => `${before} 前面少了运算符。`,
  unavailable: (number) => `可用的数里没有 ${number}。`,
  overused: (number, available) => `${number} 只能用 ${available} 次。`,
  negative: (step) => `${step} 是负数，每一步的结果都必须是正数。`,
  zero: (step) => `${step} 等于零，每一步的结果都必须是正数。`,
  remainder: (step) => `${step} 不能整除。`,
  tooLarge: (step) => `${step} 太大，无法精确计算。`,
  wrongResult: (value, claimed) => `结果是 ${value}，不是 ${claimed}。`,
};
