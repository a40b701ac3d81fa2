import type { en } from './en.ts';

export const tr: typeof en = {
  noExact: (value, distance) => `Tam çözüm yok. En yakın sonuç ${value}, fark ${distance}.`,
  away: (distance) => ` (fark ${distance})`,
  solutionCount: (count) => (count === 1 ? '1 çözüm' : `${count} farklı çözüm`),
  correct: 'Doğru.',
  wrong: 'Yanlış.',
  unanswered: 'Cevap yok.',
  unreadable: 'Okunamadı.',
  tally: (right, all, percent) =>
    `${all} cevabın ${right} tanesi doğru (%${String(percent).replace('.', ',')}).`,
  badRows: (count) => `Sayılmayan hatalı satır: ${count}.`,
  difficulty: (rating) => ` (zorluk ${rating.replace('.', ',')})`,
  solving: (count) => `Çözülüyor… ${count} bulmaca bitti`,
  checking: (count) => `Denetleniyor… ${count} cevap bitti`,
  dealing: (count) => `Üretiliyor… ${count} bulmaca hazır`,

  noNumbers: (example) => `Sayıları ve hedefi girin. Örnek: ${example}`,
  noTarget: 'Bir hedef girin. Örnek: --target 952',
  noAnswer: "Cevabı girin. Örnek: --answer '25*4+7'",
  fileAndPuzzle: 'Ya --file kullanın ya da sayıları girin; ikisi birlikte olmaz.',
  fileAndAnswer: 'Ya --file ya da --answer kullanın; ikisi birlikte olmaz.',
  twoTargets: 'Ya --target ya da --target-field kullanın; ikisi birlikte olmaz.',
  onlyWithFile: '--encoding ve alan adı veren seçenekler --file gerektirir.',
  badOps: (text) => `“${text}” geçersiz: --ops, tırnak içinde + - * / işaretlerinden en az birini alır.`,
  badCount: (text, max) => `“${text}” geçersiz: --count 1 ile ${max} arasında bir tam sayı olmalı.`,
  badSeed: (text) => `“${text}” geçersiz: --seed en çok 15 basamaklı bir tam sayı olmalı.`,
  cannotUseAll: (signs) => `Yalnızca ${signs} ile bu sayıların hepsi kullanılamaz.`,
  tooManyWith: (count, flag, max) => `${count} sayı var; ${flag} ile en fazla ${max} olabilir.`,

  notText: (path) => `“${path}” bir metin dosyası değil. CSV, JSON ya da Parquet olarak kaydedin.`,
  badParquet: (path) => `“${path}” Parquet olarak okunamadı. Parquet, boru değil, eksiksiz bir dosya olmalı.`,
  badDocument: 'Bu ne tam bir JSON belgesi ne de her satırında bir JSON nesnesi olan bir dosya.',
  tooLarge: (limit) =>
    `Bir satır ya da JSON belgesi en fazla ${limit} karakter olabilir. Her satıra bir kayıt yazın; jq -c böyle yazar.`,
  severalLists: (names) =>
    `Birden fazla kayıt listesi var: “${names.join('”, “')}”. Birini, örneğin jq ile ayırın.`,
  noPuzzles: (path) => `“${path}” içinde bulmaca yok. Her satırda önce sayılar, sonra hedef olmalı.`,

  noColumn: {
    numbers: 'Hiçbir sütunun adı sayıları göstermiyor. Sütunu --numbers-field ile belirtin.',
    target:
      'Hiçbir sütunun adı hedefi göstermiyor. Sütunu --target-field ile belirtin ya da hedefi --target ile girin.',
    answer: 'Hiçbir sütunun adı denetlenecek cevabı göstermiyor. Sütunu --answer-field ile belirtin.',
  },
  severalColumns: {
    numbers: 'Sayılar birden fazla sütunda olabilir. --numbers-field ile seçin.',
    target: 'Hedef birden fazla sütunda olabilir. --target-field ile seçin.',
    answer: 'Denetlenecek cevap birden fazla sütunda olabilir. --answer-field ile seçin.',
  },
  noSuchColumn: (flag, name) => `${flag} ile verilen “${name}” bulunamadı.`,
  columnsSeen: (names) => `Sütunlar: “${names.join('”, “')}”.`,
  noHeader: (cells) =>
    `“${cells.join('”, “')}” değerlerinin ne olduğunu söyleyen bir başlık yok. Bir başlık ekleyin ya da 1’den sayarak yerlerini --numbers-field, --target-field ve check için --answer-field ile verin.`,
  targetColumnToo: (name) => `Dosyanın “${name}” altında kendi hedefleri var. --target kullanmayın.`,
  targetOnLineToo: 'Dosyadaki satırların kendi hedefleri var. --target kullanmayın.',

  atLine: (line, message) => `Satır ${line}: ${message}`,
  atRow: (row, message) => `Kayıt ${row}: ${message}`,
  incomplete: 'Bulmacada en az bir sayı ve bir hedef olmalı.',
  tooLong: 'Bu satır bir bulmaca için fazla uzun.',
  undecoded:
    'Bu satırın kodlaması çözülemedi. Dosyanın kodlamasını --encoding ile verin; örneğin windows-1254.',
  emptyCell: (place) => `${place}. hücre boş, oysa başka satırlarda orada bir değer var.`,
  extraCells: (cells, columns) => `${cells} değer var, ama yalnızca ${columns} sütun var.`,
  notOneValue: (name) =>
    `“${name}” içinde başka alanlar ya da listeler var. Okunacak olanın tam yolunu verin.`,
  tooDeep: (levels) => `Bu JSON’da iç içe ${levels} düzeyden fazlası var.`,
  badJson: 'Bu, tek ve tam bir JSON nesnesi değil.',
  gaveUp: (count) =>
    `İlk ${count} bulmacanın hiçbiri okunamadığı için duruldu. Sayılar ve hedeften başka şeyler de içeriyorlarsa sütunları bir başlıkla adlandırın. Hedefleri yoksa --target ile bir hedef girin.`,

  lastIsTarget: 'Her satırın son sayısı hedef olarak alındı. O da bir taşsa hedefi --target ile girin.',
};
