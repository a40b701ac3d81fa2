// Whether what was typed is somebody's name.
import { withoutAccents } from '../../../core/text.ts';
import { isFamilyFirst, partsOf } from '../../../people/names.ts';

type Named = { id: string; name: string };

/** `shared` is a first name that others have too: not wrong, but not yet enough. */
export type Verdict = { kind: 'right' | 'slip' | 'shared' } | { kind: 'wrong'; takenFor?: string };

/** In a shorter name, one letter is too much of it. */
const LONG_NAME = 5;

export function judge(typed: string, asked: Named, everyone: readonly Named[]): Verdict {
  const given = wordsOf(typed).join('');
  const own = formsOf(asked.name);
  if (own.whole.includes(given) || typed.trim() === asked.name) return { kind: 'right' };
  const others = everyone
    .filter(({ id }) => id !== asked.id)
    .map(({ id, name }) => ({ id, forms: allOf(formsOf(name)) }));
  const bearersOf = (fits: (form: string) => boolean): typeof others =>
    others.filter(({ forms }) => forms.some(fits));
  // A confusion is recorded only where it is plain who was meant.
  const wrong = ([only, ...more]: typeof others): Verdict => ({
    kind: 'wrong',
    takenFor: more.length === 0 ? only?.id : undefined,
  });
  const meant = bearersOf((form) => form === given);
  if (own.first.includes(given)) return { kind: meant.length === 0 ? 'right' : 'shared' };
  if (meant.length > 0) return wrong(meant);
  // “Emma T” is no slip for Emma S if there is an Emma Thompson. “E” is nobody.
  const begins = (form: string): boolean => given !== '' && form.startsWith(given);
  const begun = own.whole.some(begins) ? [] : bearersOf(begins);
  if (begun.length > 0)
    return wrong(begun.filter(({ forms }) => forms.some((form) => given.startsWith(form))));

  const isNear = (form: string): boolean => isOneSlip(given, form);
  const isOwnAlone = (first: string): boolean => bearersOf((form) => form === first).length === 0;
  if ([...own.whole, ...own.first.filter(isOwnAlone)].some(isNear)) return { kind: 'slip' };
  return own.first.some(isNear) ? { kind: 'shared' } : wrong(bearersOf(isNear));
}

/** The ways to write a name whole, and to write its given part alone. */
function formsOf(written: string): { whole: string[]; first: string[] } {
  const { name, suffix } = partsOf(written);
  const words = wordsOf(name);
  const whole = words.join('');
  if (whole === '') return { whole: [], first: [] };
  // A family name that comes first is one character, unless a space or a comma says otherwise.
  if (isFamilyFirst(whole)) {
    const parts = wordsOf(written);
    const first = (parts.length > 1 ? parts : [...whole]).slice(1).join('');
    return { whole: [whole], first: first ? [first] : [] };
  }
  const [family, given] = [words.slice(-1).join(''), words.slice(0, -1).join('')];
  const withoutMiddle = words.length > 2 ? [`${words[0]}${family}`] : [];
  const first = [...words.slice(1).map((_, index) => words.slice(0, index + 1).join('')), ...withoutMiddle];
  const asWritten = wordsOf(written).join('');
  if (!suffix) return { whole: [whole, family + given, asWritten], first };
  // “Marcus Boyd” is enough for Marcus Boyd Jr., unless his father is in the set too.
  const junior = wordsOf(suffix).join('');
  return {
    whole: [whole + junior, family + given + junior, family + junior + given, asWritten],
    first: [...first, whole, family + given, ...first.map((form) => form + junior)],
  };
}

function allOf({ whole, first }: ReturnType<typeof formsOf>): string[] {
  return [...whole, ...first];
}

function wordsOf(text: string): string[] {
  return withoutAccents(text)
    .split(/[\s,·・]+/)
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ''))
    .filter(Boolean);
}

/** One letter wrong, missing or extra, or two swapped. A digit that differs is another person. */
function isOneSlip(typed: string, name: string): boolean {
  if (name.length < LONG_NAME || typed.replace(/\D/g, '') !== name.replace(/\D/g, '')) return false;
  let at = 0;
  while (at < name.length && typed[at] === name[at]) at++;
  const restIsSame = (skipTyped: number, skipName: number): boolean =>
    typed.slice(at + skipTyped) === name.slice(at + skipName);
  const isSwap = typed[at] === name[at + 1] && typed[at + 1] === name[at];
  return restIsSame(1, 1) || restIsSame(1, 0) || restIsSame(0, 1) || (isSwap && restIsSame(2, 2));
}
