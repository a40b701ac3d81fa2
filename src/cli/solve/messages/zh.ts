import type { en } from './en.ts';

export const zh: typeof en = {
  noExact: (value, distance) => `没有精确解。最接近的是 ${value}，相差 ${distance}。`,
  away: (distance) => `（相差 ${distance}）`,
  solutionCount: (count) => `共 ${count} 种解法`,
  progress: (count) => `正在求解…已完成 ${count} 题`,

  noNumbers: '请给出数字和目标，例如：zihin solve 25 50 75 100 3 6 --target 952',
  noTarget: '请给出目标，例如：--target 952',
  fileAndPuzzle: '--file 不能与数字或 --target 同时使用。',
  badNumber: (text, max) => `“${text}”无效：每个数都必须是 1 到 ${max} 的整数，且只含数字。`,
  badTarget: (text, max) => `“${text}”无效：目标必须是 1 到 ${max} 的整数，且只含数字。`,
  tooMany: (count, max) => `有 ${count} 个数，最多只能有 ${max} 个。`,
  tooManyToList: (count, max) => `有 ${count} 个数，使用 --all 时最多只能有 ${max} 个。`,

  notText: (path) => `“${path}”不是文本文件，请另存为 CSV。`,
  noPuzzles: (path) => `“${path}”中没有题目。每行应先写数字，再写目标。`,
  atLine: (line, message) => `第 ${line} 行：${message}`,
  incomplete: '一道题至少要有一个数和一个目标。',
  tooLong: '这一行太长，不像是一道题。',
  extraCells: (cells, columns) => `有 ${cells} 个值，但表头只有 ${columns} 列。`,
  assumedTarget: (name) => `没有名为“目标”的列，已将“${name}”列当作目标。`,
  ignoredColumn: (name) => `已忽略“${name}”列。如果它是题目中的数，请把列名改为“数字”。`,
};
