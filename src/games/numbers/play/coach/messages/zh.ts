import type { en } from './en.ts';

const listed = (items: readonly (number | string)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join('、')} 和 ${items.at(-1)}` : items.join('');
const goal = (isExact: boolean): string => (isExact ? '目标' : '最接近的结果');
const named = (value: number, isNearest: boolean): string =>
  isNearest ? `${value}（最接近的结果）` : String(value);
/** A figure is set off from the characters after it. */
const spaced = (subject: string): string => subject.replace(/\d$/, '$& ');

export const zh: typeof en = {
  questions: {
    near: '哪个乘积会落在目标附近？',
    adjustFirst: '先用大数的倍数靠近目标。差距能被乘数整除吗？',
    split: '能不能在相乘之前补一部分差距，相乘之后再补剩下的？',
    factor: '目标能被你的某个数整除吗？',
    addUp: '只用加法和减法，能靠得多近？',
    pastTen: '数到十倍以上看看：目标里有多少个大数？',
    tens: '能不能把某个数乘十来靠近目标？',
    buildLarge: '能不能先造一个大数，再数它的倍数？',
    twoProducts: '先用一个乘积算出大头。差距能用另一个乘积补上吗？',
    setAside: '如果把一个大数留到最后再加或减，还需要凑出多少？',
    joinLarge: '相乘之前，先把两个大数合起来会怎样？',
    smallFromLarge: '两个大数相除，能得到哪个小的数？',
    divideBack: '能不能先远远超过目标，再相除？',
    family: '把两个大数相乘再除，会落在哪里？',
    twoFactors: '哪两个数相乘正好是目标？',
    gap: '从手里较大的一个数出发，它离目标有多远？',
    oneStep: '有没有两个数，一步就能算到？',
    cancel: '其余的数能互相抵消吗？',
  },
  cannotBeMade: '这个目标无法正好算出。',
  goBack: (isExact) => `现在这些数已算不出${goal(isExact)}。你想撤销哪一步？`,
  canYouMake: (needs, hasGap) =>
    `你能凑出${needs[0]?.isSecond ? '' : ' '}${listed(needs.map(({ value, isSecond }) => (isSecond ? `另一个 ${value}` : value)))}${hasGap ? '，再补上差距' : ' '}吗？`,
  closeTheGap: '你能补上差距吗？',
  tryStep: (step) => `试试 ${step}。`,
  undo: (steps, isExact) => `从这里已算不出${goal(isExact)}，请撤销 ${steps} 步。`,
  accept: '这些数最多只能算到这么近。',

  theTarget: '目标',
  theNearest: (value) => `最接近的结果 ${value}`,
  arrives: (isExact) => `这样正好是${goal(isExact)}。`,
  useTheRest: '得到了目标，但其余的数也要用上。',
  haveIt: '目标已经有了，但其余的数也要用上。',
  approaches: (isNear, gap, nearest) =>
    `${isNear ? '已经很近了，' : ''}再凑一个 ${Math.abs(gap)} ${gap > 0 ? '加上去' : '减掉'}${nearest ? `，就是最接近的结果 ${nearest}` : ''}。`,
  leadsTo: (value) => `这一步是为了凑出 ${value}。`,
  mustCancel: '其余的数要互相抵消。',
  thenMakes: (needs) => `再${needs.map(({ value, sum }) => `用 ${sum} 得到 ${value}`).join('，')}。`,
  makeAs: (needs) => `${needs.map(({ value, sum }) => `用 ${sum} 得到 ${value}`).join('，')}。`,

  cannotMake: (value, gap, rest) =>
    `${value} 与目标相差 ${gap}，${rest.length > 1 ? `而 ${listed(rest)} 凑不出来` : `却只剩一个 ${rest[0]}`}。`,
  spent: (left, right, isExact) =>
    `每种算出${goal(isExact)}的方法，都要把${left === right ? `一个 ${left}` : ` ${left} 或 ${right}`} 用在别处。`,
  nothingLeft: (gap) => `最后两个数也用完了，与目标相差 ${gap}。`,
  verdicts: { good: '不错', harder: '变难了', lost: '在此错失', afterwards: '已无法达到' },
  hadAndGap: (had, sum, gap) => `你已经有 ${had}，差的 ${gap} 用 ${sum} 就能得到。`,
  had: (had, sum, value, isNearest) => `你已经有 ${had}：${sum} = ${named(value, isNearest)}。`,
  couldHave: (sum, value, isNearest) => `从这里可以算：${sum} = ${named(value, isNearest)}。`,
  easier: (sum, value, isNearest) => `更容易想到的是：${sum} = ${named(value, isNearest)}。`,
  lines: { yours: '你的步骤', finish: '顺势解法', best: '推荐解法' },
  shortest: '最短解法',
  nearest: '最接近的结果',
  shorter: '步数更少',
  yoursIs: {
    shortest: '你的解法就是最短的。',
    natural: '教练也会这样算。',
    nearest: '你已经算到了最接近的结果。',
  },
  missedInTen: (count) => `这样的题，电视选手每 10 道大约有 ${count} 道做不出。`,
  natural: '最自然的解法',
  noNearer: (value) => `这些数最接近的结果是 ${value}。`,

  ideas: {
    near: '先靠近，再微调',
    adjustFirst: '先调整，再相乘',
    split: '把差距分两次补',
    factor: '把目标分解因数',
    addUp: '先相加，再补差',
    pastTen: '数到十倍以上',
    tens: '按十来数',
    buildLarge: '先造一个大数',
    twoProducts: '用两个乘积',
    setAside: '留一个大数',
    joinLarge: '合并大数',
    smallFromLarge: '两大变一小',
    divideBack: '先超过，再相除',
    family: '记住 625 和 937.5',
  },
  idea: (name, look) => `${name}：${look}`,
  is: (subject, sum) => `${spaced(subject)}就是 ${sum}`,
  isNear: (subject, landmark, sum) => `${spaced(subject)}接近 ${landmark}，也就是 ${sum}`,
  isOff: (subject, gap, sum) => `${spaced(subject)}比 ${sum} ${gap > 0 ? '多' : '少'} ${Math.abs(gap)}`,
  look: {
    only: (aim) => `${aim}。`,
    both: (first, second) => `${first}，而 ${second}。`,
    adjustFirst: (miss, times, sum) => `${miss}。差距能被 ${times} 整除，所以改算 ${sum}。`,
    split: (miss, sum, gap) => `${miss}。改算 ${sum}，再${gap > 0 ? '加' : '减'} ${Math.abs(gap)}。`,
    family: (aim) => `${aim}。边算边调整。`,
  },

  lesson: '小课堂',
  lessons: {
    near: '按大数的倍数往上数，数到目标附近，再用剩下的数补上小差距。',
    adjustFirst: '如果差距能被乘数整除，就在相乘之前补上。乘 7 的时候，先加的每个 1 都顶 7。',
    split: '凑不出的差距可以分两次补：大部分在相乘之前，剩下的在相乘之后。',
    factor: '用手里的小的数去除目标。只要有一个能整除，就只需凑出另一个因数。',
    addUp: '目标较小时先试试加法，几个大数加起来也许就差不多了。',
    pastTen: '倍数不止到十倍：每一百是两个 50，或四个 25。先找到需要的倍数，再凑出那个乘数。',
    tens: '有 10 的时候，看数位就行：凑出前两位，乘 10，再补个位。',
    buildLarge: '全是较小的数时，先把两个乘成一个大数，再像用 75 那样数它的倍数。',
    twoProducts: '较大的差距可能就在乘法表里。用一个乘积算出大头，再用另一个补差距。',
    setAside: '没有合适的倍数时，把多余的大数从目标里加上或减去，改算那个数。',
    joinLarge: '两个大数能合成 125、150、175 这样的新数，它们的倍数会落在别的位置。',
    smallFromLarge: '多余的大数里藏着小的数：75 ÷ 25 = 3，100 ÷ 25 = 4，100 ÷ 50 = 2。',
    divideBack: '目标的倍数有时比目标本身更好凑。先算出它，再相除。',
    family: '大数相乘再除：25 × 100 ÷ 4 = 625，25 × 75 ÷ 2 = 937.5。在相除之前调整。',
  },
  yourTurn: '轮到你了',
  anyAim: '不限',
  largeCount: (count) => (count === 0 ? '无大数' : `${count} 个大数`),
  byIdea: '各思路的成功率',
  byLarge: '按大数个数的成功率',
  solvedOf: (solved, tried) => `${tried} 题中独立解出 ${solved} 题`,
  practise: '去练习',
};
