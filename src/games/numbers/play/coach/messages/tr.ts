import type { en } from './en.ts';

const named = (value: number, isNearest: boolean): string =>
  isNearest ? `${value} (en yakın sonuç)` : String(value);
const towardsNearest = (nearest: number | undefined): string =>
  nearest ? `en yakın sonuç olan ${nearest} için ` : '';
const moving = (nudge: number, anchor: number): string =>
  nudge > 0 ? `${anchor} sayısına ${nudge} ekle` : `${anchor} sayısından ${-nudge} çıkar`;

export const tr: typeof en = {
  hint: (step, reason) => `Şunu dene: ${step}. ${reason}`,
  undo: (steps, isExact) =>
    `Buradan ${isExact ? 'hedefe' : 'en yakın sonuca'} ulaşılamaz. ${steps} adım geri al.`,
  accept: 'Bu sayılarla daha fazla yaklaşılamaz.',

  arrives: (nearest) => `${nearest ? 'en yakın sonuca' : 'hedefe'} ulaşırsın`,
  useTheRest: 'hedef çıkar, ama öteki sayılar da kullanılmalı',
  within: (gap, nearest) => `${towardsNearest(nearest)}fark yalnızca ${gap} kalır`,
  leaves: (gap, nearest) =>
    `${towardsNearest(nearest)}${Math.abs(gap)} ${gap > 0 ? 'eklemek' : 'çıkarmak'} kalır`,
  itself: (outcome) => `Böylece ${outcome}.`,
  prepares: (step, outcome, towards) => `${towards ? `Amaç ${towards}:` : 'Sonra'} ${step} ile ${outcome}.`,
  adjusts: (main, adds, towards) =>
    `${towards ? `Amaç ${towards}; onu` : 'Bunu'} ${main} ${adds ? 'sayısına ekleyeceksin' : 'sayısından çıkaracaksın'}.`,

  verdicts: { good: 'İyi', harder: 'İşi zorlaştırdı', lost: 'Burada kaçtı', afterwards: 'Artık çok geç' },
  hadAndGap: (had, sum, gap) => `Elinde ${had} vardı; aradaki ${gap} için ${sum} yeterdi.`,
  had: (had, sum, value, isNearest) => `Elinde ${had} vardı; ${sum} = ${named(value, isNearest)}.`,
  couldHave: (sum, value, isNearest) => `Buradan: ${sum} = ${named(value, isNearest)}.`,
  easier: (sum, value, isNearest) => `Bulması daha kolay: ${sum} = ${named(value, isNearest)}.`,
  lines: { yours: 'Adımların', finish: 'Çıkış yolun', best: 'İyi bir yol' },
  shortest: 'En kısa çözüm',
  nearest: 'En yakın sonuç',
  shorter: 'Daha az adımla',
  natural: 'En doğal çözüm',
  noNearer: (value) => `Bu sayılarla en yakın sonuç: ${value}.`,

  ideas: {
    near: 'Yaklaş, sonra düzelt',
    adjustFirst: 'Çarpmadan önce ayarla',
    split: 'Farkı ikiye böl',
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
  is: (goal, sum) => `${goal} = ${sum}`,
  isNear: (goal, landmark, sum) => `${goal}, ${sum} = ${landmark} sayısına yakın`,
  isOff: (goal, gap, sum) => `${goal} için ${sum} tam ${Math.abs(gap)} ${gap > 0 ? 'eksik' : 'fazla'}`,
  look: {
    only: (aim) => `${aim}.`,
    first: (sum, value, aim) => `${sum} sana ${value} verir; ${aim}.`,
    later: (kept, adds, needed, sum, value) =>
      `${kept} sonda ${adds ? 'eklenecek' : 'çıkarılacak'}. O zaman ${needed} gerekir; ${sum} = ${value}.`,
    factor: (goal, divisor) => `${goal}, ${divisor} ile bölünür; geriye ${goal / divisor} yapmak kalır.`,
    adjustFirst: (miss, anchor, nudge, times) =>
      `${miss}. Bu fark ${times} × ${Math.abs(nudge)}; önce ${moving(nudge, anchor)}.`,
    split: (miss, anchor, nudge, times, gap) =>
      `${miss}. Önce ${moving(nudge, anchor)} (${Math.abs(nudge) * times} eder), en sonda ${Math.abs(gap)} ${gap > 0 ? 'ekle' : 'çıkar'}.`,
    divideBack: (aim, inner, peak) => `${aim}; ${inner ? `${inner}; ` : ''}önce ${peak} yap.`,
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
  here: (look) => `Bu örnekte: ${look}`,
  yourTurn: 'Sıra sende',
  anyAim: 'Tüm sorular',
  largeCount: (count) => (count === 0 ? 'Büyük yok' : `${count} büyük`),
  byIdea: 'Yönteme göre başarı',
  byLarge: 'Büyük sayı adedine göre başarı',
  solvedOf: (solved, tried) => `${tried} soruda ${solved} yardımsız çözüm`,
  practise: 'Çalış',
};
