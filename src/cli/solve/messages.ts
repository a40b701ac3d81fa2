import { translated } from '../../i18n/locale.ts';

const en = {
  noExact: (value: number, distance: number) =>
    `No exact solution. The closest is ${value}, ${distance} away.`,
  away: (distance: number) => ` (${distance} away)`,
  solutionCount: (count: number) => (count === 1 ? '1 solution' : `${count} distinct solutions`),
  progress: (count: number) => `Solving… ${count} done`,

  noNumbers: 'Give the numbers and a target, as in: zihin solve 25 50 75 100 3 6 --target 952',
  noTarget: 'Give a target, as in: --target 952',
  fileAndPuzzle: 'Give either --file, or numbers and --target, but not both.',
  badNumber: (text: string, max: number) =>
    `Each number must be a whole number from 1 to ${max}, in digits only, not “${text}”.`,
  badTarget: (text: string, max: number) =>
    `The target must be a whole number from 1 to ${max}, in digits only, not “${text}”.`,
  tooMany: (count: number, max: number) => `There are ${count} numbers; the limit is ${max}.`,
  tooManyToList: (count: number, max: number) =>
    `There are ${count} numbers; with --all the limit is ${max}.`,

  notText: (path: string) => `“${path}” is not a text file. Save it as CSV.`,
  noPuzzles: (path: string) =>
    `There are no puzzles in “${path}”. Each line needs the numbers, then the target.`,
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  incomplete: 'A puzzle needs at least one number and a target.',
  tooLong: 'This line is too long to be a puzzle.',
  extraCells: (cells: number, columns: number) =>
    `There are ${cells} values, but the header has ${columns} columns.`,
  assumedTarget: (name: string) => `No column is called “target”, so “${name}” is taken for it.`,
  ignoredColumn: (name: string) => `The column “${name}” is ignored. If it holds tiles, call it “number”.`,
};

const tr: typeof en = {
  noExact: (value, distance) => `Tam çözüm yok. En yakın sonuç ${value}, fark ${distance}.`,
  away: (distance) => ` (fark ${distance})`,
  solutionCount: (count) => (count === 1 ? '1 çözüm' : `${count} farklı çözüm`),
  progress: (count) => `Çözülüyor… ${count} bulmaca bitti`,

  noNumbers: 'Sayıları ve hedefi girin. Örnek: zihin solve 25 50 75 100 3 6 --target 952',
  noTarget: 'Bir hedef girin. Örnek: --target 952',
  fileAndPuzzle: 'Ya --file kullanın ya da sayıları --target ile girin; ikisi birlikte olmaz.',
  badNumber: (text, max) =>
    `“${text}” geçersiz: her sayı 1 ile ${max} arasında, yalnızca rakamla yazılmış bir tam sayı olmalı.`,
  badTarget: (text, max) =>
    `“${text}” geçersiz: hedef 1 ile ${max} arasında, yalnızca rakamla yazılmış bir tam sayı olmalı.`,
  tooMany: (count, max) => `${count} sayı var; en fazla ${max} olabilir.`,
  tooManyToList: (count, max) => `${count} sayı var; --all ile en fazla ${max} olabilir.`,

  notText: (path) => `“${path}” bir metin dosyası değil. CSV olarak kaydedin.`,
  noPuzzles: (path) => `“${path}” içinde bulmaca yok. Her satırda önce sayılar, sonra hedef olmalı.`,
  atLine: (line, message) => `Satır ${line}: ${message}`,
  incomplete: 'Bulmacada en az bir sayı ve bir hedef olmalı.',
  tooLong: 'Bu satır bir bulmaca için fazla uzun.',
  extraCells: (cells, columns) => `${cells} değer var, ama başlık ${columns} sütunlu.`,
  assumedTarget: (name) => `“hedef” adlı sütun yok; hedef olarak “${name}” sütunu alındı.`,
  ignoredColumn: (name) => `“${name}” sütunu atlandı. Bulmacanın sayılarını içeriyorsa adını “sayı” yapın.`,
};

const zh: typeof en = {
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

export const messages = translated({ en, tr, zh });
