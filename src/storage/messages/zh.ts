import type { en } from './en.ts';

export const zh: typeof en = {
  problems: {
    unavailable: '当前无法保存。你可以继续玩，但新的对局不会留下记录。',
    full: '存储空间已满。你可以继续玩，但新的对局可能无法保存。',
    damaged: '部分存档已损坏，已另行保留；其余数据完好。',
    unknown: '部分数据由更新版本的 Zihin 保存，未作改动；更新后即可打开。',
  },
  exported: (rounds) => `已导出 ${rounds} 局。`,
  exportedPart: (rounds) =>
    `部分数据无法读取。这个文件只包含能读取的 ${rounds} 局；请保留以前的备份，稍后再导出一次。`,
  unreadable: '无法读取数据，未导出任何内容。请稍后再试。',
  beyondLimits: (megabytes, records) =>
    `一份备份最多容纳 ${megabytes} MB、${records} 条记录，现有数据已超出，未导出任何内容。`,
  tooManyRecords: (limit) => `文件中的记录超过 ${limit} 条。`,
  tooLarge: (limit) => `文件超过 ${limit} MB。`,
  empty: '文件是空的。',
  encoding: '文件不是 UTF-8 或 UTF-16 文本。如果它是备份，请另存为 UTF-8。',
  broken: '文件不完整，或不是有效的 JSON。',
  foreign: '这不是 Zihin 的备份文件。',
  newer: '这份备份来自更新版本的 Zihin，请先更新再导入。',
  badPart: (where) => `备份的“${where}”部分已损坏。`,
  unchanged: '现有数据未作任何改动。',
  imported: (added, known, merged) => `已导入 ${added} 局新记录（${known} 局已存在），并合并了 ${merged}。`,
  sets: (count) => `${count} 组图片`,
  setAside: (count) => `有 ${count} 条记录无法使用，已另行保留。`,
  wasIncomplete: '制作这份备份时有部分数据无法读取，内容可能不全。',
  stopped: (cause) => `导入中途停止：${cause}。`,
  importAgain: '再导入一次即可补全。',
  causes: {
    unavailable: '存储空间不可用',
    full: '存储空间已满',
    damaged: '存储已损坏',
    unknown: '存储属于更新版本的 Zihin',
  },
  sentences: (sentences) => sentences.join(''),
};
