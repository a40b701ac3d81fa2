import type { en } from './en.ts';

export const zh: typeof en = {
  exported: (rounds) => `已导出 ${rounds} 局。`,
  tooLarge: (limit) => `文件超过 ${limit} MB。`,
  tooManyRounds: (limit) => `文件中的对局超过 ${limit} 局。`,
  empty: '文件是空的。',
  encoding: '文件的编码不是 UTF-8 或 UTF-16，请另存为 UTF-8。',
  broken: '文件不完整，或不是有效的 JSON。',
  foreign: '这不是 Zihin 的备份文件。',
  newer: '这份备份来自更新版本的 Zihin，请先更新再导入。',
  badPart: (where) => `备份的“${where}”部分已损坏。`,
  unchanged: '现有数据未作任何改动。',
  imported: ({ added, known, scores, packs }) =>
    `已导入 ${added} 局新记录（${known} 局已存在），并合并了 ${scores} 条成绩和 ${packs} 组图片。`,
};
