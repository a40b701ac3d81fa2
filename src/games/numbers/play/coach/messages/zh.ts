import type { en } from './en.ts';

const named = (value: number, isNearest: boolean): string =>
  isNearest ? `${value}（最接近的结果）` : String(value);
const fromNearest = (nearest: number | undefined): string => (nearest ? `离最接近的结果 ${nearest} ` : '');
const moving = (nudge: number, anchor: number): string =>
  `给 ${anchor} ${nudge > 0 ? '加' : '减'} ${Math.abs(nudge)}`;

export const zh: typeof en = {
  hint: (step, reason) => `试试 ${step}。${reason}`,
  undo: (steps, isExact) => `从这里已算不出${isExact ? '目标' : '最接近的结果'}，请撤销 ${steps} 步。`,
  accept: '这些数最多只能算到这么近。',

  arrives: (nearest) => `正好是${nearest ? '最接近的结果' : '目标'}`,
  useTheRest: '得到了目标，但其余的数也要用上',
  within: (gap, nearest) => `${fromNearest(nearest)}只差 ${gap}`,
  leaves: (gap, nearest) => `${fromNearest(nearest)}还要${gap > 0 ? '加' : '减'} ${Math.abs(gap)}`,
  itself: (outcome) => `这样就${outcome}。`,
  prepares: (step, outcome, towards) => `${towards ? `先凑出 ${towards}：` : '接着 '}${step}，${outcome}。`,
  adjusts: (main, adds, towards) =>
    `${towards ? `先凑出 ${towards}，` : '这个数'}用来${adds ? `加到 ${main} 上` : `从 ${main} 里减去`}。`,

  verdicts: { good: '不错', harder: '变难了', lost: '在此错失', afterwards: '已无法达到' },
  hadAndGap: (had, sum, gap) => `你已经有 ${had}，差的 ${gap} 用 ${sum} 就能得到。`,
  had: (had, sum, value, isNearest) => `你已经有 ${had}：${sum} = ${named(value, isNearest)}。`,
  couldHave: (sum, value, isNearest) => `从这里可以算：${sum} = ${named(value, isNearest)}。`,
  easier: (sum, value, isNearest) => `更容易想到的是：${sum} = ${named(value, isNearest)}。`,
  lines: { yours: '你的步骤', finish: '顺势解法', best: '推荐解法' },
  shortest: '最短解法',
  nearest: '最接近的结果',
  shorter: '步数更少',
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
  is: (goal, sum) => `${goal} 就是 ${sum}`,
  isNear: (goal, landmark, sum) => `${goal} 接近 ${landmark}，也就是 ${sum}`,
  isOff: (goal, gap, sum) => `${goal} 比 ${sum} ${gap > 0 ? '多' : '少'} ${Math.abs(gap)}`,
  look: {
    only: (aim) => `${aim}。`,
    first: (sum, value, aim) => `${sum} 得到 ${value}，而 ${aim}。`,
    later: (kept, adds, needed, sum, value) =>
      `把 ${kept} 留到最后再${adds ? '加' : '减'}，这样只需凑 ${needed}，而 ${sum} = ${value}。`,
    factor: (goal, divisor) => `${goal} 能被 ${divisor} 整除，只需再凑出 ${goal / divisor}。`,
    adjustFirst: (miss, anchor, nudge, times) =>
      `${miss}，正好是 ${times} × ${Math.abs(nudge)}，所以先${moving(nudge, anchor)}。`,
    split: (miss, anchor, nudge, times, gap) =>
      `${miss}。先${moving(nudge, anchor)}，相当于 ${Math.abs(nudge) * times}；最后再${gap > 0 ? '加' : '减'} ${Math.abs(gap)}。`,
    divideBack: (aim, inner, peak) => `${aim}，${inner ? `而 ${inner}，` : ''}所以先凑 ${peak}。`,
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
  here: (look) => `本题中，${look}`,
  yourTurn: '轮到你了',
  anyAim: '不限',
  largeCount: (count) => (count === 0 ? '无大数' : `${count} 个大数`),
  byIdea: '各思路的成功率',
  byLarge: '按大数个数的成功率',
  solvedOf: (solved, tried) => `${tried} 题中独立解出 ${solved} 题`,
  practise: '去练习',
};
