import type { en } from './en.ts';

export const tr: typeof en = {
  noTiles: 'Sayılar verilmemiş.',
  noTarget: 'Hedef verilmemiş.',
  badTile: (text, limit) => `“${text}”, 1 ile ${limit} arasında bir tam sayı değil.`,
  badTarget: (text, limit) => `Hedef “${text}”, 1 ile ${limit} arasında bir tam sayı değil.`,
  tileCount: (count, min, max) => `En az ${min}, en çok ${max} sayı gerekir; ${count} sayı verilmiş.`,

  empty: 'Kontrol edilecek bir işlem yok.',
  tooLong: (length, limit) => `İfade ${length} karakter; en fazla ${limit} olabilir.`,
  unexpected: (text) => `“${text}” burada kullanılamaz.`,
  incomplete: 'Sonda bir sayı eksik.',
  brackets: 'Parantezler eşleşmiyor.',
  missingOperator: (before) => `${before} sayısından önce işlem işareti eksik.`,
  unavailable: (number) => `Sayılar arasında ${number} yok.`,
  overused: (number, available) => `${number} yalnızca ${available} kez kullanılabilir.`,
  negative: (step) => `${step} negatif çıkıyor; her sonuç pozitif olmalı.`,
  zero: (step) => `${step} sıfır ediyor; her sonuç pozitif olmalı.`,
  remainder: (step) => `${step} tam bölünmüyor.`,
  tooLarge: (step) => `${step} tam hesaplanamayacak kadar büyük.`,
  wrongResult: (value, claimed) => `Sonuç ${claimed} değil, ${value}.`,
};
