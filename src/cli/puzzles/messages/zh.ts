import type { en } from './en.ts';

export const zh: typeof en = {
  noExact: (value, distance) => `没有精确解。最接近的是 ${value}，相差 ${distance}。`,
  away: (distance) => `（相差 ${distance}）`,
  solutionCount: (count) => `共 ${count} 种解法`,
  correct: '正确。',
  wrong: '错误。',
  unanswered: '未作答。',
  unreadable: '无法识别。',
  tally: (right, all, percent) => `共 ${all} 题，答对 ${right} 题（${percent}%）。`,
  badRows: (count) => `另有 ${count} 行有误，未计入。`,
  difficulty: (rating) => `（难度 ${rating}）`,
  solving: (count) => `正在求解…已完成 ${count} 题`,
  checking: (count) => `正在检查…已完成 ${count} 题`,
  dealing: (count) => `正在出题…已完成 ${count} 题`,

  noNumbers: (example) => `请给出数字和目标，例如：${example}`,
  noTarget: '请给出目标，例如：--target 952',
  noAnswer: "请给出答案，例如：--answer '25*4+7'",
  fileAndPuzzle: '--file 不能与数字同时使用。',
  fileAndAnswer: '--file 不能与 --answer 同时使用。',
  twoTargets: '--target 不能与 --target-field 同时使用。',
  onlyWithFile: '--encoding 和指定字段的选项需要与 --file 一起使用。',
  badOps: (text) => `“${text}”无效：--ops 应为 + - * / 中的一个或多个，并加引号。`,
  badCount: (text, max) => `“${text}”无效：--count 必须是 1 到 ${max} 的整数。`,
  badSeed: (text) => `“${text}”无效：--seed 必须是不超过 15 位的整数。`,
  cannotUseAll: (signs) => `只用 ${signs} 无法用上所有的数。`,
  tooManyWith: (count, flag, max) => `有 ${count} 个数，使用 ${flag} 时最多只能有 ${max} 个。`,

  notText: (path) => `“${path}”不是文本文件，请另存为 CSV、JSON 或 Parquet。`,
  badParquet: (path) => `无法按 Parquet 读取“${path}”。Parquet 必须是完整的文件，不能来自管道。`,
  badDocument: '这既不是一个完整的 JSON 文档，也不是每行一个 JSON 对象。',
  tooLarge: (limit) =>
    `一行或一个 JSON 文档最多只能有 ${limit} 个字符。请改为每行一条记录，可用 jq -c 转换。`,
  severalLists: (names) => `有多个记录列表：“${names.join('”、“')}”。请用 jq 等工具取出其中一个。`,
  noPuzzles: (path) => `“${path}”中没有题目。每行应先写数字，再写目标。`,

  noColumn: {
    numbers: '没有哪一列的名称表明它是数字。请用 --numbers-field 指定。',
    target: '没有哪一列的名称表明它是目标。请用 --target-field 指定，或用 --target 给出目标。',
    answer: '没有哪一列的名称表明它是要检查的答案。请用 --answer-field 指定。',
  },
  severalColumns: {
    numbers: '不止一列可能是数字。请用 --numbers-field 选择。',
    target: '不止一列可能是目标。请用 --target-field 选择。',
    answer: '不止一列可能是要检查的答案。请用 --answer-field 选择。',
  },
  noSuchColumn: (flag, name) => `找不到 ${flag} 指定的“${name}”。`,
  columnsSeen: (names) => `现有的列：“${names.join('”、“')}”。`,
  noHeader: (cells) =>
    `没有表头说明“${cells.join('”、“')}”各是什么。请加上表头，或用 --numbers-field、--target-field（check 还需 --answer-field）给出从 1 数起的列号。`,
  targetColumnToo: (name) => `文件的“${name}”列已有目标，请不要使用 --target。`,
  targetOnLineToo: '文件的各行已有目标，请不要使用 --target。',

  atLine: (line, message) => `第 ${line} 行：${message}`,
  atRow: (row, message) => `第 ${row} 条记录：${message}`,
  incomplete: '一道题至少要有一个数和一个目标。',
  tooLong: '这一行太长，不像是一道题。',
  undecoded: '这一行无法解码。请用 --encoding 指定文件的编码，例如 gbk。',
  emptyCell: (place) => `第 ${place} 个单元格是空的，而其他行在此处有值。`,
  extraCells: (cells, columns) => `有 ${cells} 个值，但只有 ${columns} 列。`,
  notOneValue: (name) => `“${name}”中还有其他字段或列表。请给出要读取的字段的完整路径。`,
  tooDeep: (levels) => `这段 JSON 的嵌套超过了 ${levels} 层。`,
  badJson: '这不是一个完整的 JSON 对象。',
  gaveUp: (count) =>
    `前 ${count} 道题都无法读取，已停止。如果它们不只有数字和目标，请加上表头标明各列；如果没有目标，请用 --target 给出。`,

  lastIsTarget: '已将每行的最后一个数当作目标。如果它也是题目中的数，请用 --target 给出目标。',
};
