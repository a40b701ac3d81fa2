import type { en } from './en.ts';

export const tr: typeof en = {
  puzzlesDone: 'Günün soruları bitti',
  everyStar: 'Bütün yıldızlar senin!',
  done: 'Hepsi bitti. Her gün yenisi gelir.',
  streak: (days) => `${days} günlük seri`,
  offer: (part) => `${part} seni bekliyor.`,
  badStage: (text, stages) => `“${text}” diye bir günlük soru türü yok. Şunlardan birini seç: ${stages}.`,
  badDate: (text) => `“${text}” bir tarih değil. 2026-03-08 biçiminde yaz.`,
  badPart: (text, parts) => `Günün bölümleri 1 ile ${parts} arasındadır; “${text}” diye bir bölüm yok.`,
  futureDate: 'O günün soruları henüz çıkmadı.',
};
