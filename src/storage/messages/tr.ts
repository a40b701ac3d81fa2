import type { en } from './en.ts';

export const tr: typeof en = {
  exported: (rounds) => `${rounds} tur dışa aktarıldı.`,
  tooLarge: (limit) => `Dosya ${limit} MB sınırını aşıyor.`,
  tooManyRounds: (limit) => `Dosya ${limit} tur sınırını aşıyor.`,
  empty: 'Dosya boş.',
  encoding: 'Dosya UTF-8 ya da UTF-16 değil. UTF-8 olarak yeniden kaydet.',
  broken: 'Dosya yarım kalmış ya da geçerli bir JSON değil.',
  foreign: 'Bu dosya bir Zihin yedeği değil.',
  newer: 'Bu yedek daha yeni bir Zihin ile alınmış. İçe aktarmak için Zihin’i güncelle.',
  badPart: (where) => `Yedeğin “${where}” bölümü bozuk.`,
  unchanged: 'Hiçbir şey değişmedi.',
  imported: ({ added, known, scores, packs }) =>
    `${added} yeni tur eklendi (${known} tur zaten vardı); ${scores} skor ve ${packs} resim seti birleştirildi.`,
};
