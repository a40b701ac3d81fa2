import type { en } from './en.ts';

export const tr: typeof en = {
  noTiles: 'Sayılar verilmemiş.',
  noTarget: 'Hedef verilmemiş.',
  badTile: (text, limit) =>
    `“${text}”, 1 ile ${limit} arasında, yalnızca rakamla yazılmış bir tam sayı değil.`,
  badTarget: (text, limit) =>
    `Hedef “${text}”, 1 ile ${limit} arasında, yalnızca rakamla yazılmış bir tam sayı değil.`,
  tileCount: (count, min, max) => `En az ${min}, en çok ${max} sayı gerekir; ${count} sayı verilmiş.`,

  recipeFields: {
    preset: 'Soru türü',
    size: 'Sayı adedi',
    large: 'Büyük sayılar',
    small: 'Küçük sayılar',
    targets: 'Hedefler',
    ops: 'İşlemler',
    all: 'Bütün sayılar kullanılsın',
    level: 'Zorluk',
  },
  badField: (field, text, wanted) => `${field}: ${text ? `“${text}” olmaz. ` : ''}${wanted} gerekiyor.`,
  wantedOneOf: (choices) => `${choices} değerlerinden biri`,
  wantedRange: (limit) => `Küçükten büyüğe, 1 ile ${limit} arasında, 1-10 gibi bir aralık`,
  wantedOps: '+ − × ÷ işlemlerinden en az biri',
  shortfall: (found, wanted, remedies) =>
    `Bu ayarlarla ${found > 0 ? `${wanted} yerine yalnızca ${found} soru bulundu` : 'soru bulunamadı'}. Şunlardan birini dene: ${remedies.join('; ')}.`,
  loosen: {
    count: 'daha az soru iste',
    level: 'zorluğu Karışık yap',
    useAll: 'bütün sayıları şart koşma',
    ops: 'işlem ekle',
    ranges: 'hedef ya da sayı aralığını genişlet',
  },
  problems: {
    empty: () => 'Kontrol edilecek bir ifade yok.',
    noAnswer: () => 'Yanıt hiçbir ifadede karar kılmıyor.',
    severalAnswers: () => 'Yanıtta birden fazla cevap var.',
    replyTooLong: (length, limit) => `Yanıt ${length} karakter; en fazla ${limit} olabilir.`,
    tooLong: (length, limit) => `İfade ${length} karakter; en fazla ${limit} olabilir.`,
    unexpected: (text) => `“${text}” burada kullanılamaz.`,
    incomplete: () => 'Sonda bir sayı eksik.',
    brackets: () => 'Parantezler eşleşmiyor.',
    missingOperator: (before) => `${before} sayısından önce işlem işareti eksik.`,
    notAllowed: (sign) => `Bu soruda ${sign} kullanılamaz.`,
    unavailable: (number) => `Sayılar arasında ${number} yok.`,
    overused: (number, available) => `${number} yalnızca ${available} kez kullanılabilir.`,
    negative: (step) => `${step} negatif çıkıyor; her sonuç pozitif olmalı.`,
    zero: (step) => `${step} sıfır ediyor; her sonuç pozitif olmalı.`,
    remainder: (step) => `${step} tam bölünmüyor.`,
    multiplyFirst: (step, better) => `${step} tam bölünmüyor. Önce çarp: ${better}.`,
    byZero: (step) => `${step} işleminde sıfıra bölünüyor.`,
    loneMinus: () => 'Eksi işaretinden önce bir sayı olmalı.',
    unused: (numbers) => `Bütün sayılar kullanılmalı. Kalan: ${numbers}.`,
    tooLarge: (step) => `${step} tam hesaplanamayacak kadar büyük.`,
    wrongResult: (value, claimed) => `Sonuç ${claimed} değil, ${value}.`,
  },
};
