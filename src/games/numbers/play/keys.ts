import type { Operator } from '../../../solver/arithmetic.ts';

export type Control =
  'accept' | 'undo' | 'hint' | 'solution' | 'newGame' | 'retry' | 'keepTrying' | 'resume' | 'position';

type KeyAction =
  | { type: 'digit'; digit: string }
  | { type: 'operator'; op: Operator }
  | { type: 'control'; control: Control }
  | { type: 'enter' | 'backspace' | 'space' | 'escape' };

export const CONTROL_KEYS: Record<Control, string> = {
  accept: 'Enter',
  undo: 'U',
  hint: 'H',
  solution: 'S',
  newGame: 'N',
  retry: 'R',
  keepTrying: 'K',
  resume: 'B',
  position: 'P',
};

/** Like `=`, it opens a field, which is each front end's own. */
export const DECLARE_KEY = 'D';

const OPERATOR_KEYS: Record<Operator, string> = { '+': '+', '-': '-−', '*': '*X×', '/': '/:÷' };
const NAMED_KEYS = new Map<string, KeyAction>([
  ['Enter', { type: 'enter' }],
  ['Backspace', { type: 'backspace' }],
  [' ', { type: 'space' }],
  ['Escape', { type: 'escape' }],
]);

/** Keys go by their names in the DOM, in the terminal too. */
export function actionFor(key: string): KeyAction | undefined {
  const character = key.normalize('NFKC').toUpperCase();
  if (character.length !== 1 || character === ' ') return NAMED_KEYS.get(key);
  if (/\d/.test(character)) return { type: 'digit', digit: character };
  const op = keyOf(OPERATOR_KEYS, (keys) => keys.includes(character));
  if (op) return { type: 'operator', op };
  const control = keyOf(CONTROL_KEYS, (letter) => letter === character);
  return control && { type: 'control', control };
}

function keyOf<Name extends string>(
  table: Record<Name, string>,
  test: (keys: string) => boolean,
): Name | undefined {
  return (Object.keys(table) as Name[]).find((name) => test(table[name]));
}
