import { plural } from '../../../../../i18n/format.ts';

type Made = { value: number; sum: string; isSecond: boolean };

const listed = (items: readonly (number | string)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
const goal = (isExact: boolean): string => (isExact ? 'target' : 'nearest answer');
const named = (value: number, isNearest: boolean): string =>
  isNearest ? `${value}, as near as it gets` : String(value);
const closing = (gap: number): string => `${Math.abs(gap)} to ${gap > 0 ? 'add' : 'take away'}`;

export const en = {
  // A hint's first rung. None has a figure in it.
  questions: {
    near: 'Which product would land near the target?',
    adjustFirst: 'Get near with a multiple of a large number. Does the gap divide by your multiplier?',
    split: 'Could you close part of the gap before you multiply, and the rest after?',
    factor: 'Does the target divide by one of your numbers?',
    addUp: 'How near can you get just by adding and taking away?',
    pastTen: 'How many times does a large number fit into the target, if you count past ten?',
    tens: 'Could you get near by multiplying something by ten?',
    buildLarge: 'Could you build a large number, and count up in that?',
    twoProducts: 'Get most of the way with one product. Could another close the gap?',
    setAside: 'What would you need if you kept a large number to add or take away last?',
    joinLarge: 'What if you joined two large numbers before you multiply?',
    smallFromLarge: 'Which small number do two of your large ones give, if you divide?',
    divideBack: 'Could you go well past the target, and then divide?',
    family: 'Where do you land if you multiply two large numbers, and then divide?',
    twoFactors: 'Which two numbers would multiply to the target?',
    gap: 'Start from one of your larger numbers. How far is it from the target?',
    oneStep: 'Can two of your numbers get there in one step?',
    cancel: 'Can the other numbers cancel each other out?',
  },
  cannotBeMade: 'The target cannot be made exactly.',
  goBack: (isExact: boolean) =>
    `These numbers no longer reach the ${goal(isExact)}. Which step would you take back?`,
  canYouMake: (needs: readonly Made[], hasGap: boolean) =>
    `Can you make ${listed(needs.map(({ value, isSecond }) => (isSecond ? `another ${value}` : value)))}${hasGap ? ', then close the gap' : ''}?`,
  closeTheGap: 'Can you close the gap?',
  tryStep: (step: string) => `Try ${step}.`,
  undo: (steps: number, isExact: boolean) =>
    `The ${goal(isExact)} is out of reach from here. Undo ${plural(steps, 'step')}.`,
  accept: 'This is as near as these numbers get.',

  theTarget: 'The target',
  theNearest: (value: number) => `The nearest answer, ${value},`,
  arrives: (isExact: boolean) => `That makes the ${goal(isExact)}.`,
  useTheRest: 'That is the target, but the other numbers must be used too.',
  haveIt: 'You have the target, but the other numbers must be used too.',
  approaches: (isNear: boolean, gap: number, nearest: number | undefined) =>
    `${isNear ? 'That is near; then' : 'From there,'} find ${closing(gap)}${nearest ? `, to make ${nearest}, the nearest answer` : ''}.`,
  leadsTo: (value: number) => `This helps to make the ${value}.`,
  mustCancel: 'The other numbers have to cancel out.',
  thenMakes: (needs: readonly Made[]) =>
    `Then ${listed(needs.map(({ value, sum }) => `${sum} makes the ${value}`))}.`,
  makeAs: (needs: readonly Made[]) =>
    `Make ${listed(needs.map(({ value, sum }) => `the ${value} as ${sum}`))}.`,

  cannotMake: (value: number, gap: number, rest: readonly number[]) =>
    `${value} leaves ${gap}, ${rest.length > 1 ? `which ${listed(rest)} cannot make` : `and only the ${rest[0]} is left`}.`,
  spent: (left: number, right: number, isExact: boolean) =>
    `Every way to the ${goal(isExact)} needs ${left === right ? `one of the ${left}s` : `the ${left} or the ${right}`} for something else.`,
  nothingLeft: (gap: number) => `That uses the last two numbers, and ends ${gap} away.`,
  verdicts: { good: 'Good', harder: 'Made it harder', lost: 'Lost it', afterwards: 'Out of reach' },
  hadAndGap: (had: number, sum: string, gap: number) =>
    `You had ${had}, ${gap} away, and ${sum} makes the ${gap}.`,
  had: (had: number, sum: string, value: number, isNearest: boolean) =>
    `You had ${had}; ${sum} makes ${named(value, isNearest)}.`,
  couldHave: (sum: string, value: number, isNearest: boolean) =>
    `From here, ${sum} makes ${named(value, isNearest)}.`,
  easier: (sum: string, value: number, isNearest: boolean) =>
    `Easier to find: ${sum} makes ${named(value, isNearest)}.`,
  lines: { yours: 'Your steps', finish: 'Way out', best: 'A good way' },
  shortest: 'A shortest solution',
  nearest: 'Nearest possible',
  shorter: 'In fewer steps',
  yoursIs: {
    shortest: 'Yours is a shortest solution.',
    natural: 'Yours is the coach’s way.',
    nearest: 'Yours is as near as it gets.',
  },
  missedInTen: (count: number) => `Television contestants miss about ${count} in 10 like this.`,
  natural: 'The most natural solution',
  noNearer: (value: number) => `${value} is as near as these numbers get.`,

  ideas: {
    near: 'Get near, then adjust',
    adjustFirst: 'Adjust before multiplying',
    split: 'Split the adjustment',
    factor: 'Factor the target',
    addUp: 'Add up, then fill the gap',
    pastTen: 'Count past ten times',
    tens: 'Count in tens',
    buildLarge: 'Build a large number',
    twoProducts: 'Use two products',
    setAside: 'Save a large number',
    joinLarge: 'Join large numbers',
    smallFromLarge: 'Make a small from two large',
    divideBack: 'Overshoot, then divide',
    family: 'Know 625 and 937.5',
  },
  idea: (name: string, look: string) => `${name}: ${look}`,
  is: (subject: string, sum: string) => `${subject} is ${sum}`,
  isNear: (subject: string, landmark: string, sum: string) =>
    `${subject} is near ${landmark}, which is ${sum}`,
  isOff: (subject: string, gap: number, sum: string) =>
    `${subject} is ${Math.abs(gap)} ${gap > 0 ? 'past' : 'short of'} ${sum}`,
  look: {
    only: (aim: string) => `${aim}.`,
    both: (first: string, second: string) => `${first}, and ${second}.`,
    adjustFirst: (miss: string, times: number, sum: string) =>
      `${miss}. That gap divides by ${times}, so aim for ${sum}.`,
    split: (miss: string, sum: string, gap: number) =>
      `${miss}. Aim for ${sum} instead, with ${closing(gap)}.`,
    family: (aim: string) => `${aim}. Adjust along the way.`,
  },

  lesson: 'Lesson',
  lessons: {
    near: 'Count up in your large number until you are near the target. Then make the small gap from what is left.',
    adjustFirst:
      'When the gap divides by your multiplier, close it before you multiply. Times 7, every 1 you add is worth 7.',
    split:
      'A gap that you cannot make can be closed in two parts: most of it before multiplying, and the rest after.',
    factor:
      'Test the target against your small numbers. If one divides it, you need only make the other factor.',
    addUp: 'For a low target, try adding first. The large numbers may be most of the way there.',
    pastTen:
      'Multiples go on past the tenth: every hundred is two fifties, or four 25s. Find the one you need, then make that multiplier.',
    tens: 'With a 10, the digits show the way: make the first two, multiply by 10, and mend the last.',
    buildLarge:
      'With only small numbers, multiply two into a large one. Then count up in that, as you would in 75s.',
    twoProducts:
      'A wide gap may be in the times tables. Make the bulk with one product, and the gap with another.',
    setAside:
      'If no multiple is near, add or take a spare large number from the target, and aim at that instead.',
    joinLarge:
      'Two large numbers make a third, such as 125, 150 or 175. Its multiples land where theirs do not.',
    smallFromLarge: 'Spare large numbers hide small ones: 75 ÷ 25 is 3, 100 ÷ 25 is 4, and 100 ÷ 50 is 2.',
    divideBack: 'A multiple of the target may be easier to make than the target. Make that, and divide.',
    family:
      'Large times large, then divided: 25 × 100 ÷ 4 is 625, and 25 × 75 ÷ 2 is 937.5. Adjust before you divide.',
  },
  yourTurn: 'Your turn',
  anyAim: 'Any puzzle',
  largeCount: (count: number) => (count === 0 ? 'No large' : `${count} large`),
  byIdea: 'Success by idea',
  byLarge: 'Success by large numbers',
  solvedOf: (solved: number, tried: number) => `${solved} of ${tried} unaided`,
  practise: 'Practise',
};
