import type { en } from './en.ts';

export const tr: typeof en = {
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
