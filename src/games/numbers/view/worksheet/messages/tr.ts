import type { en } from './en.ts';

export const tr: typeof en = {
  count: 'Soru sayısı',
  title: 'Başlık',
  usualTitle: 'Hedefi bul',
  withKey: 'Cevap anahtarı',
  deal: 'Yeni sorular',
  print: 'Yazdır',
  shareLink: 'Bağlantıyı paylaş',
  puzzles: 'Sorular',
  answers: 'Cevaplar',
  nearestNote: 'Hedefe ulaşılamıyorsa olabildiğince yaklaş.',
  nearest: (target) => `(hedef ${target}, en yakını)`,
  badCount: (text, most) => `Soru sayısı “${text}” olamaz; 1 ile ${most} arasında olmalı.`,
  badPuzzle: (number, problem) => `${number}. soru: ${problem}`,
};
