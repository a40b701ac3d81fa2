import type { en } from './en.ts';

export const zh: typeof en = {
  list: '班级名单',
  listHint: '每行一个名字，也可以从表格里粘贴。',
  chooseFile: '选择名单文件',
  nameCount: (count, names) => `共 ${count} 人：${names}`,
  whichColumns: '姓名在哪几列？请按念名字的顺序依次点选。',
  problems: {
    columns: '请先点选姓名所在的列。',
    oneRow: '请每行只写一个名字。',
    noNames: '没有找到姓名。请粘贴或选择带有姓名一列的名单。',
  },

  empty: '这个文件是空的。请换一个文件，或直接粘贴姓名。',
  damaged: '这个文件已损坏。请重新另存为 .xlsx 或 CSV，或直接粘贴姓名。',
  notAList: '无法从这个文件读取名单。请另存为 .xlsx 或 CSV，或直接粘贴姓名。',
  lockedOrOld: '这个文件设有密码，或是旧版 .xls 格式。请另存为不带密码的 .xlsx，或直接粘贴姓名。',
  tooLarge: '这个文件太大，不像是一个班的名单。请只复制本班的那几行，再粘贴过来。',
  severalSheets: (sheets) => `有多个工作表都像是班级名单，如${sheets}。请复制所需工作表的内容，再粘贴过来。`,
};
