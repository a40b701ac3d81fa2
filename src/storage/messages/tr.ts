import type { en } from './en.ts';

export const tr: typeof en = {
  problems: {
    unavailable: 'Burada kayıt yapılamıyor. Oynayabilirsin ama yeni turlar saklanmayacak.',
    full: 'Depolama alanı dolu. Oynayabilirsin ama yeni turlar saklanmayabilir.',
    damaged: 'Kayıtlı verilerin bir kısmı bozuk. Bunlar ayrı bir yere alındı; gerisi sağlam.',
    unknown: 'Bazı veriler daha yeni bir Zihin ile kaydedilmiş. Onlara dokunulmadı; açmak için güncelle.',
  },
  exported: (rounds) => `${rounds} tur dışa aktarıldı.`,
  exportedPart: (rounds) =>
    `Verilerinin bir kısmı okunamadı. Bu dosyada yalnızca okunabilen ${rounds} tur var; eski yedeklerini sakla ve sonra yeniden dışa aktar.`,
  holdsPictures: (sets) => `Dosyada ${sets} setin resimleri ve isimleri var; başkalarıyla paylaşma.`,
  unreadable: 'Verilerin okunamadığı için hiçbir şey dışa aktarılmadı. Daha sonra yeniden dene.',
  beyondLimits: (megabytes, records) =>
    `Bir yedek en çok ${megabytes} MB ve ${records} kayıt alır; burada daha fazlası var. Hiçbir şey dışa aktarılmadı.`,
  tooManyRecords: (limit) => `Dosya ${limit} kayıt sınırını aşıyor.`,
  tooLarge: (limit) => `Dosya ${limit} MB sınırını aşıyor.`,
  empty: 'Dosya boş.',
  encoding: 'Dosya UTF-8 ya da UTF-16 metni değil. Bir yedekse UTF-8 olarak yeniden kaydet.',
  broken: 'Dosya yarım kalmış ya da geçerli bir JSON değil.',
  foreign: 'Bu dosya bir Zihin yedeği değil.',
  newer: 'Bu yedek daha yeni bir Zihin ile alınmış. İçe aktarmak için Zihin’i güncelle.',
  unreadHere: 'Burada kayıtlı veriler okunamadığı için yedek onlarla birleştirilemiyor.',
  badPart: (where) => `Yedeğin “${where}” bölümü bozuk.`,
  unchanged: 'Hiçbir şey değişmedi.',
  imported: (added, known, merged) =>
    `${added} yeni tur eklendi (${known} tur zaten vardı); ${merged} birleştirildi.`,
  sets: (count) => `${count} resim seti`,
  setAside: (count) => `${count} kayıt kullanılamadı ve ayrı bir yere alındı.`,
  wasIncomplete: 'Bu yedek alınırken bazı veriler okunamamış; eksik olabilir.',
  stopped: (cause) => `İçe aktarma yarıda kaldı: ${cause}.`,
  importAgain: 'Kalanını eklemek için dosyayı yeniden yükle.',
  causes: {
    unavailable: 'depolama alanı kullanılamıyor',
    full: 'depolama alanı dolu',
    damaged: 'depolama alanı bozuk',
    unknown: 'depolama alanı daha yeni bir Zihin’e ait',
  },
  player: (number) => `${number}. oyuncu`,
  noName: 'Bir isim yaz.',
  longName: (limit) => `İsim en çok ${limit} karakter olabilir.`,
  noSuchPlayer: (number, count) => `${number} diye bir oyuncu yok. Sonuncusu #${count}.`,
  namesakes: (name, numbers) =>
    `“${name}” isimli birden çok oyuncu var: ${numbers}. İsim yerine numarayı yaz.`,
  takenName: (name) => `“${name}” adında bir oyuncu zaten var.`,
  tooManyPlayers: (limit) => `Bir cihazda en çok ${limit} oyuncu olabilir.`,
  notAdded: 'Oyuncu kaydedilemediği için eklenmedi.',
  playerJoined: (name) => `“${name}” burada iki kez vardı; artık tek oyuncu.`,
  playersAdded: (names) => `Bu cihaza eklenenler: ${names}.`,
};
