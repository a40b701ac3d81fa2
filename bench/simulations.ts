import { pickOne, type Random, seededRandom } from '../src/core/random.ts';
import { courseOf } from '../src/games/numbers/progress/course.ts';
import { practiceBand, rate, UNRATED } from '../src/games/numbers/progress/rating.ts';
import type { NumbersSummary } from '../src/games/numbers/rules/record.ts';
import { LESSON_LENGTH } from '../src/games/numbers/search/examples.ts';
import type { Move } from '../src/games/recall/rules/record.ts';
import { apply, outcome, start } from '../src/games/recall/rules/rules.ts';
import type { Band } from '../src/solver/dealing/levels.ts';
import { IDEAS, type IdeaName } from '../src/solver/model/idea-names.ts';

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

const COURSE = { lessons: 30, weakChance: 0.4, otherChance: 0.85 };

/** The lessons that the course gives a new player who always takes its button, and who is weak at one idea and stays so. */
function lessonsGiven(weak: IdeaName, seed: number): IdeaName[] {
  const random = seededRandom(seed);
  const history: NumbersSummary[] = [];
  const given: IdeaName[] = [];
  const play = (idea: IdeaName): void => {
    const solved = chanceOf(random) < (idea === weak ? COURSE.weakChance : COURSE.otherChance);
    history.push(practised(idea, solved, history.length));
  };
  while (given.length < COURSE.lessons) {
    // All on one day, so that no missed puzzle falls due. Those leave the ideas as they are.
    const { next } = courseOf(history, SIMULATED_DAY);
    if (typeof next === 'string') play(pickOne(random, IDEAS));
    else {
      given.push(next.idea);
      for (let count = 0; count < LESSON_LENGTH; count++) play(next.idea);
    }
  }
  return given;
}

const SIMULATED_DAY = '2026-03-08';

/** A round of Practice, whose deal is only a stand-in. */
export function practised(idea: IdeaName, solved: boolean, index: number): NumbersSummary {
  const target = 100 + index;
  const distance = Number(!solved);
  return {
    version: 4,
    id: String(index),
    game: 'numbers',
    mode: 'relaxed',
    origin: 'practice',
    date: SIMULATED_DAY,
    startedAt: index,
    finishedAt: index,
    elapsedMs: 0,
    puzzle: { tiles: [1, 2, 3, 4, 5, 25], target, bestDistance: 0, par: 3, difficulty: 0.5, idea },
    result: {
      ending: solved ? 'exact' : 'accept',
      value: target + distance,
      distance,
      steps: 3,
      hints: 0,
      score: 3 - distance,
    },
  };
}

/** Of so many players weak at an idea: the share who get it more often than any other, and its share of their lessons. */
export function courseAim(weak: IdeaName, players: number): { mostOften: number; share: number } {
  const runs = Array.from({ length: players }, (_, player) =>
    lessonsGiven(weak, player * IDEAS.length + IDEAS.indexOf(weak)),
  );
  const count = (given: IdeaName[], idea: IdeaName): number => given.filter((each) => each === idea).length;
  const leads = (given: IdeaName[]): boolean =>
    IDEAS.every((idea) => idea === weak || count(given, idea) < count(given, weak));
  return {
    mostOften: runs.filter(leads).length / players,
    share: count(runs.flat(), weak) / runs.flat().length,
  };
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
