import type { en } from './en.ts';

export const tr: typeof en = {
  due: 'Yeniden çözülecekler',
  dueCount: (count) => `${count} sorunun sırası geldi`,
  why: { missed: 'Kaçırdın', hinted: 'İpucuyla çözdün' },
  andMore: (count) => `${count} soru daha`,
  noneDue: 'Sırası gelen soru yok. Kaçırdığın bir soru ertesi gün buraya gelir.',
  playDue: (count) => `Sırası gelen ${count} soruyu çöz`,
  ideas: 'Yöntemler',
  mastered: (count, total) => `${total} yöntemden ${count} tanesi tamam`,
  rule: 'Bir yöntemin son beş sorusundan dördünü yardımsız çözdüysen onda ustasın.',
  stages: { new: 'Yeni', learning: 'Öğreniyorsun', mastered: 'Ustasın' },
  learnNew: (idea) => `Yeni ders: ${idea}`,
  workOn: (idea) => `Çalış: ${idea}`,
  atYourLevel: 'Seviyene göre alıştırma yap',
  forFullGame: 'Dersler tam oyun içindir; Ayarlar’dan ona geçebilirsin.',
  lessonDone: 'Ders bitti',
  skipped: (count) => `${count} soruyu atladın`,
  nowMastered: 'Bu yöntemde ustalaştın.',
  notYet: 'Beşte dört yapınca ustalaşırsın. İstediğin zaman yeni sorular seni bekliyor.',
  toCourse: 'Derslere dön',
};
