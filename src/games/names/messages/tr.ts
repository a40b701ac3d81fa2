import type { en } from './en.ts';

export const tr: typeof en = {
  title: 'İsimler',
  tagline: 'Kim kimdir, beşer dakikada öğren.',
  set: 'Set',
  sample: 'Emojiler',
  sampleNames:
    'Mert Zeynep Melek Kerem Defne Umut Işıl Tarık Yağmur Efe Ceren Barış Nazlı Volkan Şebnem Oğuz'.split(
      ' ',
    ),
  people: (count) => `${count} kişi`,
  dueCount: (count) => `${count} tekrar`,
  newCount: (count) => `${count} yeni`,
  nothingDue: (when) => `Tekrarı gelen yok. Sıradaki: ${when}.`,
  tooFew: 'İsimler için ismi belli en az iki kişi gerekir.',
  statuses: { learning: 'Öğreniliyor', known: 'Biliniyor', new: 'Yeni' },
  due: (when) => `Tekrar: ${when}`,
  confused: 'En çok karıştırılanlar',
  times: (count) => `${count} kez`,

  sitting: 'Bu çalışma',
  finish: 'Bitir',
  meet: 'Tanış',
  whichIs: 'Hangisi?',
  choices: 'Seçenekler',
  typeOrSay: 'Yaz ya da içinden söyleyip bak',
  check: 'Kontrol et',
  showName: 'İsmi göster',
  didYouKnow: 'Bildin mi?',
  knewIt: 'Bildim',
  missedIt: 'Bilemedim',
  needsMore: 'Bu adda başkası da var. Gerisini de yaz.',
  verdicts: { right: 'Doğru', slip: 'Doğru, ama şöyle yazılır', wrong: 'Olmadı. Doğrusu' },
  takenFor: 'Karıştırdığın kişi',

  done: 'Çalışma bitti',
  recalled: (right, count) => `${count} kişiden ${right} kişiyi hatasız bildin.`,
  misses: (count) => `${count} hata`,
  learnMore: 'Devam et',
  recallRate: 'Tekrarda hatırlanan isimler',

  rules: [
    'Her seferinde beş kişiyle tanış. Önce seçenekler arasından bul, sonra ismini hatırla: yaz ya da içinden söyle, ismi göster ve bilip bilmediğini işaretle.',
    'Büyük-küçük harf, boşluk ve ç, ğ, ı gibi harfler fark etmez. Aynı adda başkası yoksa yalnızca ad yeter.',
    'Herkes tam unutmak üzereyken yeniden gelir: bilemediklerin yakında, bildiklerin giderek daha geç. İstediğin an bırakabilirsin; her cevap sayılır.',
  ],
  keyHelp: { check: 'ismi kontrol et ya da göster', choose: 'Seç' },
};
