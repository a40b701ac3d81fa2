import type { en } from './en.ts';

const listed = (items: readonly (number | string)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ve ${items.at(-1)}` : items.join('');
const toGoal = (isExact: boolean): string => (isExact ? 'hedefe' : 'en yakın sonuca');
const named = (value: number, isNearest: boolean): string =>
  isNearest ? `${value} (en yakın sonuç)` : String(value);

export const tr: typeof en = {
  questions: {
    near: 'Hangi çarpım hedefin yakınına düşer?',
    adjustFirst: 'Büyük bir sayının katıyla yaklaş. Kalan fark, çarpanına bölünüyor mu?',
    split: 'Farkın bir kısmını çarpmadan önce, kalanını sonra kapatabilir misin?',
    factor: 'Hedef, sayılarından birine bölünüyor mu?',
    addUp: 'Yalnızca toplayıp çıkararak ne kadar yaklaşabilirsin?',
    pastTen: 'On katın ötesini de sayarsan, hedefte büyük sayından kaç tane var?',
    tens: 'Bir sayıyı onla çarparak yaklaşabilir misin?',
    buildLarge: 'Büyük bir sayı kurup onun katlarını sayabilir misin?',
    twoProducts: 'Yolun çoğunu bir çarpımla git. Farkı başka bir çarpım kapatır mı?',
    setAside: 'Büyük bir sayıyı sonda eklemek ya da çıkarmak için saklasan, ne gerekirdi?',
    joinLarge: 'Çarpmadan önce iki büyük sayıyı birleştirsen ne olur?',
    smallFromLarge: 'İki büyük sayını birbirine bölersen hangi küçük sayı çıkar?',
    divideBack: 'Hedefi iyice aşıp sonra bölebilir misin?',
    family: 'İki büyük sayıyı çarpıp sonra bölersen nereye varırsın?',
    twoFactors: 'Hangi iki sayının çarpımı hedefi verir?',
    gap: 'Büyükçe sayılarından biriyle başla. Hedefle arasında ne kadar fark var?',
    oneStep: 'İki sayınla tek adımda varabilir misin?',
    cancel: 'Öteki sayılar birbirini götürebilir mi?',
  },
  cannotBeMade: 'Hedef tam olarak bulunamıyor.',
  goBack: (isExact) => `Bu sayılar artık ${toGoal(isExact)} götürmüyor. Hangi adımı geri alırdın?`,
  canYouMake: (needs, hasGap) =>
    `${listed(needs.map(({ value, isSecond }) => (isSecond ? `bir ${value} daha` : value)))} ${hasGap ? 'yapıp farkı kapatabilir' : 'yapabilir'} misin?`,
  closeTheGap: 'Farkı kapatabilir misin?',
  tryStep: (step) => `Şunu dene: ${step}.`,
  undo: (steps, isExact) => `Buradan ${toGoal(isExact)} ulaşılamaz. ${steps} adım geri al.`,
  accept: 'Bu sayılarla daha fazla yaklaşılamaz.',

  theTarget: 'Hedef',
  theNearest: (value) => `En yakın sonuç olan ${value}`,
  arrives: (isExact) => `Böylece ${toGoal(isExact)} ulaşırsın.`,
  useTheRest: 'Hedef çıktı, ama öteki sayılar da kullanılmalı.',
  haveIt: 'Hedef elinde, ama öteki sayılar da kullanılmalı.',
  approaches: (isNear, gap, nearest) =>
    `${isNear ? 'Yaklaştın; sonra' : 'Sonra'} ${nearest ? `en yakın sonuç olan ${nearest} için ` : ''}${gap > 0 ? 'eklenecek' : 'çıkarılacak'} ${Math.abs(gap)} sayısını bul.`,
  leadsTo: (value) => `Bu adım, ${value} yapmak için.`,
  mustCancel: 'Öteki sayılar birbirini götürmeli.',
  thenMakes: (needs) => `Sonra ${listed(needs.map(({ value, sum }) => `${sum} ile ${value}`))} yap.`,
  makeAs: (needs) => `Bunun için ${listed(needs.map(({ value, sum }) => `${sum} ile ${value}`))} yap.`,

  cannotMake: (value, gap, rest) =>
    `${value} ile fark ${gap} kalıyor; ${rest.length > 1 ? `${listed(rest)} ile bu yapılamaz` : `elinde yalnızca ${rest[0]} var`}.`,
  spent: (left, right, isExact) =>
    `${isExact ? 'Hedefe' : 'En yakın sonuca'} giden her yolda ${left === right ? `bir ${left}` : `${left} ya da ${right}`} başka bir iş için gerekiyor.`,
  nothingLeft: (gap) => `Son iki sayı da gitti; fark ${gap} kaldı.`,
  verdicts: { good: 'İyi', harder: 'İşi zorlaştırdı', lost: 'Burada kaçtı', afterwards: 'Artık çok geç' },
  hadAndGap: (had, sum, gap) => `Elinde ${had} vardı; aradaki ${gap} için ${sum} yeterdi.`,
  had: (had, sum, value, isNearest) => `Elinde ${had} vardı; ${sum} = ${named(value, isNearest)}.`,
  couldHave: (sum, value, isNearest) => `Buradan: ${sum} = ${named(value, isNearest)}.`,
  easier: (sum, value, isNearest) => `Bulması daha kolay: ${sum} = ${named(value, isNearest)}.`,
  lines: { yours: 'Adımların', finish: 'Çıkış yolun', best: 'İyi bir yol' },
  shortest: 'En kısa çözüm',
  nearest: 'En yakın sonuç',
  shorter: 'Daha az adımla',
  yoursIs: {
    shortest: 'Seninki en kısa çözümlerden biri.',
    natural: 'Koçun yolu da bu.',
    nearest: 'Bu sayılarla daha fazla yaklaşılamazdı.',
  },
  missedInTen: (count) => `Televizyondaki yarışmacılar böyle 10 sorudan yaklaşık ${count} tanesini kaçırır.`,
  natural: 'En doğal çözüm',
  noNearer: (value) => `Bu sayılarla en yakın sonuç: ${value}.`,

  ideas: {
    near: 'Yaklaş, sonra düzelt',
    adjustFirst: 'Çarpmadan önce ayarla',
    split: 'Farkı iki parçada kapat',
    factor: 'Hedefi çarpanlarına ayır',
    addUp: 'Topla, sonra farkı kapat',
    pastTen: 'On katın ötesini say',
    tens: 'Onar onar say',
    buildLarge: 'Büyük bir sayı kur',
    twoProducts: 'İki çarpım kullan',
    setAside: 'Bir büyüğü sona sakla',
    joinLarge: 'Büyükleri birleştir',
    smallFromLarge: 'İki büyükten bir küçük yap',
    divideBack: 'Hedefi aş, sonra böl',
    family: '625 ile 937,5’i tanı',
  },
  idea: (name, look) => `${name}: ${look}`,
  is: (subject, sum) => `${subject} = ${sum}`,
  isNear: (subject, landmark, sum) => `${subject}, ${sum} = ${landmark} sayısına yakın`,
  isOff: (subject, gap, sum) =>
    `${subject}, ${sum} değerinden ${Math.abs(gap)} ${gap > 0 ? 'fazla' : 'eksik'}`,
  look: {
    only: (aim) => `${aim}.`,
    both: (first, second) => `${first}; ${second}.`,
    adjustFirst: (miss, times, sum) => `${miss}. Bu fark ${times} ile bölünür; öyleyse ${sum} yap.`,
    split: (miss, sum, gap) =>
      `${miss}. Onun yerine ${sum} yap, sonra ${Math.abs(gap)} ${gap > 0 ? 'ekle' : 'çıkar'}.`,
    family: (aim) => `${aim}. Farkı yol üstünde ayarla.`,
  },

  lesson: 'Ders',
  lessons: {
    near: 'Büyük sayının katlarını sayarak hedefe yaklaş. Kalan küçük farkı öteki sayılarla kapat.',
    adjustFirst:
      'Fark, çarpanına bölünüyorsa onu çarpmadan önce kapat. 7 ile çarparken eklediğin her 1, 7 eder.',
    split: 'Yapamadığın bir farkı iki parçada kapat: çoğunu çarpmadan önce, kalanını sonra.',
    factor: 'Hedef, küçük sayılarından birine bölünüyor mu? Bölünüyorsa yalnızca öteki çarpanı yapman yeter.',
    addUp: 'Hedef küçükse önce toplamayı dene. Büyük sayılar yolun çoğunu götürebilir.',
    pastTen:
      'Katlar onda bitmez: her yüzde iki tane 50, dört tane 25 vardır. Gereken katı bul, sonra o çarpanı yap.',
    tens: 'Elinde 10 varsa basamaklar yolu gösterir: ilk ikisini yap, 10 ile çarp, sonuncuyu düzelt.',
    buildLarge: 'Bütün sayılar küçükse ikisini çarpıp büyük bir sayı kur. Sonra 75 gibi, onun katlarını say.',
    twoProducts:
      'Geniş bir fark çarpım tablosunda olabilir. Çoğunu bir çarpımla, farkı başka bir çarpımla yap.',
    setAside:
      'Hiçbir kat yakın değilse, artan büyük sayıyı hedefe ekle ya da hedeften çıkar ve o sayıyı ara.',
    joinLarge: 'İki büyük sayı 125, 150, 175 gibi bir üçüncüsünü verir. Onun katları başka yerlere düşer.',
    smallFromLarge: 'Artan büyüklerin içinde küçükler saklıdır: 75 ÷ 25 = 3, 100 ÷ 25 = 4, 100 ÷ 50 = 2.',
    divideBack: 'Hedefin bir katını yapmak bazen daha kolaydır. Onu yap, sonra böl.',
    family: 'İki büyüğü çarp, sonra böl: 25 × 100 ÷ 4 = 625, 25 × 75 ÷ 2 = 937,5. Bölmeden önce ayarla.',
  },
  yourTurn: 'Sıra sende',
  anyAim: 'Tüm sorular',
  largeCount: (count) => (count === 0 ? 'Büyük yok' : `${count} büyük`),
  byIdea: 'Yönteme göre başarı',
  byLarge: 'Büyük sayı adedine göre başarı',
  solvedOf: (solved, tried) => `${tried} soruda ${solved} yardımsız çözüm`,
  practise: 'Çalış',
};
