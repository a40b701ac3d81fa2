import { plural } from '../../../../../i18n/format.ts';

const ofNearest = (nearest: number | undefined): string =>
  nearest ? ` of ${nearest}, the nearest answer` : '';
const named = (value: number, isNearest: boolean): string =>
  isNearest ? `${value}, as near as it gets` : String(value);
const moving = (nudge: number, anchor: number): string =>
  nudge > 0 ? `add ${nudge} to the ${anchor}` : `take ${-nudge} from the ${anchor}`;

export const en = {
  hint: (step: string, reason: string) => `Try ${step}. ${reason}`,
  undo: (steps: number, isExact: boolean) =>
    `The ${isExact ? 'target' : 'nearest answer'} is out of reach from here. Undo ${plural(steps, 'step')}.`,
  accept: 'This is as near as these numbers get.',

  // What a step comes to. Each goes on from “That” or from a step.
  arrives: (nearest: number | undefined) => `makes the ${nearest ? 'nearest answer' : 'target'}`,
  useTheRest: 'is the target, but the other numbers must be used too',
  within: (gap: number, nearest: number | undefined) => `gets within ${gap}${ofNearest(nearest)}`,
  leaves: (gap: number, nearest: number | undefined) =>
    `leaves ${Math.abs(gap)} to ${gap > 0 ? 'add' : 'take away'}${nearest ? `, for ${nearest}, the nearest answer` : ''}`,
  itself: (outcome: string) => `That ${outcome}.`,
  prepares: (step: string, outcome: string, towards: number | undefined) =>
    `${towards ? `Aim for ${towards}:` : 'Then'} ${step} ${outcome}.`,
  adjusts: (main: number, adds: boolean, towards: number | undefined) =>
    `${towards ? `Aim for ${towards},` : 'That is the number'} to ${adds ? 'add to' : 'take from'} ${main}.`,

  verdicts: { good: 'Good', harder: 'Made it harder', lost: 'Lost it', afterwards: 'Out of reach' },
  hadAndGap: (had: number, sum: string, gap: number) => `You had ${had}; ${sum} makes the ${gap}.`,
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
  is: (goal: number, sum: string) => `${goal} is ${sum}`,
  isNear: (goal: number, landmark: string, sum: string) => `${goal} is near ${landmark}, which is ${sum}`,
  isOff: (goal: number, gap: number, sum: string) =>
    `${goal} is ${Math.abs(gap)} ${gap > 0 ? 'past' : 'short of'} ${sum}`,
  look: {
    only: (aim: string) => `${aim}.`,
    first: (sum: string, value: number, aim: string) => `${sum} gives you ${value}, and ${aim}.`,
    later: (kept: string, adds: boolean, needed: number, sum: string, value: number) =>
      `keep ${kept} to ${adds ? 'add' : 'take away'} later. Then you need ${needed}, ${needed === value ? `which is ${sum}` : `and ${sum} is ${value}`}.`,
    factor: (goal: number, divisor: number) =>
      `${goal} divides by ${divisor}, which leaves ${goal / divisor} to make.`,
    adjustFirst: (miss: string, anchor: number, nudge: number, times: number) =>
      `${miss}. That is ${times} × ${Math.abs(nudge)}, so ${moving(nudge, anchor)} first.`,
    split: (miss: string, anchor: number, nudge: number, times: number, gap: number) =>
      `${miss}. First ${moving(nudge, anchor)}, which is worth ${Math.abs(nudge) * times}; then ${gap > 0 ? 'add' : 'take away'} ${Math.abs(gap)}.`,
    divideBack: (aim: string, inner: string | undefined, peak: number) =>
      `${aim}, ${inner ? `and ${inner}, ` : ''}so aim for ${peak}.`,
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
  here: (look: string) => `Here, ${look}`,
  yourTurn: 'Your turn',
  anyAim: 'Any puzzle',
  largeCount: (count: number) => (count === 0 ? 'No large' : `${count} large`),
  byIdea: 'Success by idea',
  byLarge: 'Success by large numbers',
  solvedOf: (solved: number, tried: number) => `${solved} of ${tried} unaided`,
  practise: 'Practise',
};
