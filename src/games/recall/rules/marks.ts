import type { Puzzle, RecallSummary } from './record.ts';

type Faces = readonly string[];

/** `expected` is the sequence in the order in which it had to be given. */
export type Trial = { expected: Faces; answer: Faces; correct: boolean };

/** `swapped` is a face that belongs elsewhere in the sequence; `mistaken` is one that does not. */
export type Mark = 'right' | 'swapped' | 'mistaken';
export const MARK_SIGNS: Record<Mark, string> = { right: '✓', swapped: '⇄', mistaken: '✗' };
export const MARK_TONES = { right: 'good', swapped: 'warm', mistaken: 'bad' } as const;

export type Confusion = { puzzle: Puzzle; faces: string[]; times: number };

/** `forgotten` holds the faces of the sequence that appear nowhere in the answer. */
export function markAnswer({ expected, answer }: Trial): { marks: Mark[]; forgotten: string[] } {
  const forgotten = expected.filter((face, index) => face !== answer[index]);
  const marks = answer.map((face, index): Mark => {
    if (face === expected[index]) return 'right';
    const elsewhere = forgotten.indexOf(face);
    if (elsewhere < 0) return 'mistaken';
    forgotten.splice(elsewhere, 1);
    return 'swapped';
  });
  return { marks, forgotten };
}

/** The places where one face was given for another. A slip of order is not one. */
export function confusedIn(trial: Trial): [string, string][] {
  const { marks, forgotten } = markAnswer(trial);
  const pairs = trial.answer.map((given, index): [string, string] => [trial.expected[index] ?? '', given]);
  return pairs.filter(([shown], index) => marks[index] === 'mistaken' && forgotten.includes(shown));
}

/** The pairs of faces that were taken for each other, most often first. */
export function confusions(history: readonly RecallSummary[]): Confusion[] {
  const pairs = new Map<string, Confusion>();
  for (const { puzzle, result } of history) {
    for (const faces of result.confused.map((pair) => [...pair].sort())) {
      const key = faces.join('\n');
      pairs.set(key, { puzzle, faces, times: (pairs.get(key)?.times ?? 0) + 1 });
    }
  }
  return [...pairs.values()].sort((a, b) => b.times - a.times);
}
