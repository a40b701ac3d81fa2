import type { en } from './en.ts';

export const tr: typeof en = {
  label: 'Bir İşlem ve günün soruları',
  full: 'Tam oyun',
  notes: {
    starter: 'Üç sayı; + ve − ile 20’ye kadar.',
    junior: 'Dört sayı; +, − ve × ile 100’e kadar.',
    full: 'Altı sayı; dört işlemle 999’a kadar.',
  },
};
