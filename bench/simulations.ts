import { type Random, seededRandom } from '../src/core/random.ts';
import { practiceBand, rate, UNRATED } from '../src/games/numbers/progress/rating.ts';
import type { Move } from '../src/games/recall/rules/record.ts';
import { apply, outcome, start } from '../src/games/recall/rules/rules.ts';
import type { Band } from '../src/solver/dealing/levels.ts';

const PLAYERS = 500;
/** Success is counted over the ten puzzles that end with the thirtieth. */
const WINDOW = { from: 20, to: 30 };

const chanceOf = (random: Random): number => random(0, 999_999) / 1e6;
const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** The share of Practice puzzles that players of one skill solve. `deal` gives a difficulty for a band. */
export function settledSuccess(
  skill: number,
  slope: number,
  deal: (band: Band, chance: number) => number,
): number {
  const random = seededRandom(1);
  let successes = 0;
  for (let player = 0; player < PLAYERS; player++) {
    let rating = UNRATED;
    for (let puzzle = 0; puzzle < WINDOW.to; puzzle++) {
      const difficulty = deal(practiceBand(rating), chanceOf(random));
      const solved = chanceOf(random) < logistic(slope * (skill - difficulty));
      rating = rate(rating, difficulty, solved);
      if (solved && puzzle >= WINDOW.from) successes++;
    }
  }
  return successes / (PLAYERS * (WINDOW.to - WINDOW.from));
}

/** The mean absolute error of Span's estimate, for players of one true span, through the game's own rules. */
export function spanError(span: number): number {
  const random = seededRandom(span);
  let error = 0;
  for (let player = 0; player < PLAYERS; player++) {
    let state = start({ mode: 'span' });
    while (state.phase.name !== 'over') {
      const faces = Array.from({ length: state.length }, () => 'shown');
      const face = chanceOf(random) < logistic((span - state.length) / 0.7) ? 'shown' : 'other';
      const picks = faces.map((): Move => ({ type: 'pick', face, at: 0 }));
      const moves: Move[] = [
        { type: 'sequence', faces, at: 0 },
        { type: 'shown', at: 0 },
        ...picks,
        { type: 'submit', at: 0 },
      ];
      for (const move of moves) {
        const next = apply(state, move);
        if (!next.ok) throw new Error(`The simulated player was refused: ${next.reason}`);
        state = next.value;
      }
    }
    error += Math.abs((outcome(state)?.span?.estimate ?? Number.NaN) - span);
  }
  return error / PLAYERS;
}
