import { replay } from '../../core/round.ts';
import { recall } from './game.ts';
import type { FinishedRecall } from './record.ts';
import type { Trial } from './rules.ts';

/** `swapped` is a face that belongs elsewhere in the sequence; `mistaken` is one that does not. */
export type Mark = 'right' | 'swapped' | 'mistaken';
export const MARK_SIGNS: Record<Mark, string> = { right: '✓', swapped: '⇄', mistaken: '✗' };

export type Confusion = { set: string; faces: [string, string]; times: number };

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

export function trialsOf(round: FinishedRecall): readonly Trial[] {
  const state = replay(recall, round);
  return state.ok ? state.value.trials : [];
}

/** Pairs in which one face was given in place of the other, most often first. A slip of order is not one. */
export function confusions(history: readonly FinishedRecall[]): Confusion[] {
  const pairs = new Map<string, Confusion>();
  for (const round of history) {
    for (const trial of trialsOf(round).filter(({ correct }) => !correct)) {
      const { marks, forgotten } = markAnswer(trial);
      trial.answer.forEach((given, index) => {
        const wanted = trial.expected[index];
        if (marks[index] !== 'mistaken' || wanted === undefined || !forgotten.includes(wanted)) return;
        const faces: [string, string] = given < wanted ? [given, wanted] : [wanted, given];
        const key = faces.join('\n');
        pairs.set(key, { set: round.puzzle.set, faces, times: (pairs.get(key)?.times ?? 0) + 1 });
      });
    }
  }
  return [...pairs.values()].sort((a, b) => b.times - a.times);
}
