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
  solving: (count) => `Çözülüyor… ${count} soru bitti`,
  checking: (count) => `Kontrol ediliyor… ${count} cevap bitti`,
  dealing: (count) => `Üretiliyor… ${count} soru hazır`,

  noNumbers: (example) => `Sayıları ve hedefi gir. Örnek: ${example}`,
  noTarget: 'Bir hedef gir. Örnek: --target 952',
  noAnswer: "Cevabı gir. Örnek: --answer '25*4+7'",
  fileAndPuzzle: 'Ya --file kullan ya da sayıları gir; ikisi birlikte olmaz.',
  fileAndAnswer: 'Ya --file ya da --answer kullan; ikisi birlikte olmaz.',
  twoTargets: 'Ya --target ya da --target-field kullan; ikisi birlikte olmaz.',
  onlyWithFile: '--encoding ve alan adı veren seçenekler --file gerektirir.',
  badOps: (text) => `“${text}” geçersiz: --ops, tırnak içinde + - * / işaretlerinden en az birini alır.`,
  badCount: (text, max) => `“${text}” geçersiz: --count 1 ile ${max} arasında bir tam sayı olmalı.`,
  badSeed: (text) => `“${text}” geçersiz: --seed en çok 15 basamaklı bir tam sayı olmalı.`,
  cannotUseAll: (signs) => `Yalnızca ${signs} ile bu sayıların hepsi kullanılamaz.`,
  tooManyWith: (count, flag, max) => `${count} sayı var; ${flag} ile en fazla ${max} olabilir.`,

  notText: (path) => `“${path}” bir metin dosyası değil. CSV, JSON ya da Parquet olarak kaydet.`,
  badParquet: (path) => `“${path}” Parquet olarak okunamadı. Parquet, boru değil, eksiksiz bir dosya olmalı.`,
  badDocument: 'Bu ne tam bir JSON belgesi ne de her satırında bir JSON nesnesi olan bir dosya.',
  tooLarge: (limit) =>
    `Bir satır ya da JSON belgesi en fazla ${limit} karakter olabilir. Her satıra bir kayıt yaz; jq -c böyle yazar.`,
  severalLists: (names) =>
    `Birden fazla kayıt listesi var: “${names.join('”, “')}”. Birini, örneğin jq ile ayır.`,
  noPuzzles: (path) => `“${path}” içinde soru yok. Her satırda önce sayılar, sonra hedef olmalı.`,

  noColumn: {
    numbers: 'Hiçbir sütunun adı sayıları göstermiyor. Sütunu --numbers-field ile belirt.',
    target:
      'Hiçbir sütunun adı hedefi göstermiyor. Sütunu --target-field ile belirt ya da hedefi --target ile gir.',
    answer: 'Hiçbir sütunun adı kontrol edilecek cevabı göstermiyor. Sütunu --answer-field ile belirt.',
  },
  severalColumns: {
    numbers: 'Sayılar birden fazla sütunda olabilir. --numbers-field ile seç.',
    target: 'Hedef birden fazla sütunda olabilir. --target-field ile seç.',
    answer: 'Kontrol edilecek cevap birden fazla sütunda olabilir. --answer-field ile seç.',
  },
  noSuchColumn: (flag, name) => `${flag} ile verilen “${name}” bulunamadı.`,
  columnsSeen: (names) => `Sütunlar: “${names.join('”, “')}”.`,
  noHeader: (cells) =>
    `“${cells.join('”, “')}” değerlerinin ne olduğunu söyleyen bir başlık yok. Bir başlık ekle ya da 1’den sayarak yerlerini --numbers-field, --target-field ve check için --answer-field ile ver.`,
  targetColumnToo: (name) => `Dosyanın “${name}” altında kendi hedefleri var. --target kullanma.`,
  targetOnLineToo: 'Dosyadaki satırların kendi hedefleri var. --target kullanma.',

  atLine: (line, message) => `Satır ${line}: ${message}`,
  atRow: (row, message) => `Kayıt ${row}: ${message}`,
  incomplete: 'Soruda en az bir sayı ve bir hedef olmalı.',
  tooLong: 'Bu satır bir soru için fazla uzun.',
  undecoded:
    'Bu satırın kodlaması çözülemedi. Dosyanın kodlamasını --encoding ile ver; örneğin windows-1254.',
  emptyCell: (place) => `${place}. hücre boş, oysa başka satırlarda orada bir değer var.`,
  extraCells: (cells, columns) => `${cells} değer var, ama yalnızca ${columns} sütun var.`,
  notOneValue: (name) => `“${name}” içinde başka alanlar ya da listeler var. Okunacak olanın tam yolunu ver.`,
  tooDeep: (levels) => `Bu JSON’da iç içe ${levels} düzeyden fazlası var.`,
  badJson: 'Bu, tek ve tam bir JSON nesnesi değil.',
  gaveUp: (count) =>
    `İlk ${count} sorunun hiçbiri okunamadığı için duruldu. Sayılar ve hedeften başka şeyler de içeriyorlarsa sütunları bir başlıkla adlandır. Hedefleri yoksa --target ile bir hedef gir.`,

  lastIsTarget:
    'Her satırın son sayısı hedef olarak alındı. O da sayılardan biriyse hedefi --target ile gir.',
};
