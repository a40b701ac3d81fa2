import type { en } from './en.ts';

export const tr: typeof en = {
  noExact: (value, distance) => `Tam çözüm yok. En yakın sonuç ${value}, fark ${distance}.`,
  away: (distance) => ` (fark ${distance})`,
  solutionCount: (count) => (count === 1 ? '1 çözüm' : `${count} farklı çözüm`),
  correct: 'Doğru.',
  wrong: 'Yanlış.',
  tally: (right, all) => `${all} cevabın ${right} tanesi doğru.`,
  solving: (count) => `Çözülüyor… ${count} bulmaca bitti`,
  checking: (count) => `Denetleniyor… ${count} cevap bitti`,
  dealing: (count) => `Üretiliyor… ${count} bulmaca hazır`,

  noNumbers: (example) => `Sayıları ve hedefi girin. Örnek: ${example}`,
  noTarget: 'Bir hedef girin. Örnek: --target 952',
  noAnswer: "Cevabı girin. Örnek: --answer '25*4+7'",
  fileAndPuzzle: 'Ya --file kullanın ya da sayıları girin; ikisi birlikte olmaz.',
  fileAndAnswer: 'Ya --file ya da --answer kullanın; ikisi birlikte olmaz.',
  badOps: (text) => `“${text}” geçersiz: --ops, tırnak içinde + - * / işaretlerinden en az birini alır.`,
  badCount: (text, max) => `“${text}” geçersiz: --count 1 ile ${max} arasında bir tam sayı olmalı.`,
  badSeed: (text) => `“${text}” geçersiz: --seed en çok 15 basamaklı bir tam sayı olmalı.`,
  cannotUseAll: (signs) => `Yalnızca ${signs} ile bu sayıların hepsi kullanılamaz.`,
  tooManyWith: (count, flag, max) => `${count} sayı var; ${flag} ile en fazla ${max} olabilir.`,

  notText: (path) => `“${path}” bir metin dosyası değil. CSV olarak kaydedin.`,
  noPuzzles: (path) => `“${path}” içinde bulmaca yok. Her satırda önce sayılar, sonra hedef olmalı.`,
  atLine: (line, message) => `Satır ${line}: ${message}`,
  incomplete: 'Bulmacada en az bir sayı ve bir hedef olmalı.',
  tooLong: 'Bu satır bir bulmaca için fazla uzun.',
  extraCells: (cells, columns) => `${cells} değer var, ama başlık ${columns} sütunlu.`,
  tooDeep: (levels) => `Bu JSON’da iç içe ${levels} düzeyden fazlası var.`,
  badJson: 'Bu satır tek ve tam bir JSON nesnesi değil.',
  noNumbersField: '“numbers” ya da “nums” adlı bir alan yok.',
  whichAnswer: (names) =>
    `Cevaplar “${names.join('” ya da “')}” altında olabilir. Denetlenecek olanın adını “answer” yapın.`,
  noAnswerField: '“answer” adlı bir alan yok.',
  noAnswerColumn: '“cevap” adlı sütun yok. Dosyaya şöyle bir başlık ekleyin: sayılar,hedef,cevap',
  noTargetColumn: '“hedef” adlı sütun yok. Bir sütuna bu adı verin ya da hedefi --target ile girin.',
  targetColumnToo: (name) => `Dosyanın “${name}” altında kendi hedefleri var. --target kullanmayın.`,
  targetOnLineToo: 'Dosyadaki satırların kendi hedefleri var. --target kullanmayın.',
  gaveUp: (count) => `İlk ${count} bulmacanın hiçbiri okunamadığı için duruldu.`,
  causes: {
    json: "JSON’da her satırda bir nesne olmalı; `jq -c '.[]'` böyle yazar.",
    answer: 'Cevabı içeren alanın adını “answer” yapın.',
    numbers: 'Sayılar daha içteyse, örneğin jq ile en üste taşıyın.',
    target: 'Hedefleri yok gibi görünüyor: --target ile bir hedef girin.',
    layout:
      'Sayılar ve hedeften başka şeyler de içeriyor gibiler: “sayılar” ve “hedef” sütunlarını gösteren bir başlık ekleyin.',
  },

  lastIsTarget: 'Her satırın son sayısı hedef olarak alındı. O da bir taşsa hedefi --target ile girin.',
  firstIsTile:
    'Sayı listesinden önceki hücre de sayılardan biri olarak alındı. Bir etiketse şöyle bir başlık ekleyin: no,sayılar,hedef',
  leftOutBesideList:
    'Yalnızca sayı listesi ve ardındaki hücre okundu. Başka hücreler için sütunları bir başlıkla adlandırın.',
  skippedComment:
    '# ile başlayan satırlar atlandı. #1 bir sıra numarasıysa “no” ile başlayan bir başlık ekleyin.',
  assumedAnswer: (name) => `“cevap” adlı sütun yok; “${name}” denetlendi.`,
  assumedTiles: (names) => `“sayılar” adlı sütun yok; sayı olarak “${names.join('”, “')}” alındı.`,
  assumedTarget: (name) => `“hedef” adlı sütun yok; hedef olarak “${name}” sütunu alındı.`,
  ignoredColumn: (name) =>
    `“${name}” sütunu atlandı. Sayıları içeriyorsa bütün sayı sütunlarını n1, n2… diye adlandırın.`,
};
