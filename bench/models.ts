import { seededRandom } from '../src/core/random.ts';
import { dealPuzzle } from '../src/games/numbers/search/deal.ts';
import { overlookedFeatures } from '../src/games/recall/progress/likeness.ts';
import { observer, playLikeness } from '../src/games/recall/rules/likeness/likeness.testkit.ts';
import { explain, generate } from '../src/index.ts';
import { MEASURES } from '../src/people/drawn/who.ts';
import type { Band } from '../src/solver/dealing/levels.ts';
import { LARGE_COUNTS } from '../src/solver/dealing/recipe.ts';
import { IDEAS } from '../src/solver/model/idea-names.ts';
import { heading, report } from './report.ts';
import { courseAim, settledSuccess, spanError } from './simulations.ts';

const dealt = Array.from({ length: 2000 }, (_, seed) => dealPuzzle({ mode: 'relaxed' }, seed).difficulty);

/** The difficulty of one of the real deals that fall in the band. */
function deal({ min, max }: Band, chance: number): number {
  const inBand = dealt.filter((difficulty) => difficulty >= min && difficulty < max);
  return inBand[Math.floor(chance * inBand.length)] ?? Number.NaN;
}

heading('Practice: success on puzzles 21 to 30, for skills 0.3 to 1 (aim: 70 to 85%)');
for (const slope of [5, 8, 16]) {
  const shares = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1].map(
    (skill) => settledSuccess(skill, slope, deal) * 100,
  );
  report(`Slope ${slope}: least success`, Math.min(...shares), '%');
  report(`Slope ${slope}: most success`, Math.max(...shares), '%');
  report(
    `Slope ${slope}: skills outside the aim`,
    shares.filter((share) => !(share >= 70 && share <= 85)).length,
    '',
    0,
  );
}

heading('Ideas, of 2,000 solvable television deals that take two steps or more');
for (const large of LARGE_COUNTS) {
  const ideas = generate({ preset: 'countdown', large }, { count: 3000, seed: large })
    .map(({ numbers, target }) => explain(numbers, target))
    .filter(({ solution }) => solution.distance === 0 && solution.steps.length > 1)
    .slice(0, 2000)
    .map(({ idea }) => idea);
  const percentOf = (wanted: string | undefined): number =>
    (100 * ideas.filter((idea) => idea === wanted).length) / ideas.length;
  const [commonest] = IDEAS.toSorted((a, b) => percentOf(b) - percentOf(a));
  report(`${large} large: with no idea`, percentOf(undefined), '%', 5);
  report(`${large} large: with the commonest, ${commonest}`, percentOf(commonest), '%', 50);
}

heading('The course: 30 lessons for each of 50 players who are weak at one idea');
for (const idea of IDEAS) {
  const { mostOften, share } = courseAim(idea, 50);
  report(`${idea}: players who get it most often`, 100 * mostOften, '%');
  report(`${idea}: its share of their lessons`, 100 * share, '%');
}

heading('Span: mean absolute error of the estimate');
for (let span = 3; span <= 9; span++) report(`True span ${span}`, spanError(span), '', 0.6);

heading('Likeness: mean absolute error of the level, for 1,000 players at each');
const random = seededRandom(1);
const meanOf = (count: number, value: () => number): number =>
  Array.from({ length: count }, value).reduce((sum, each) => sum + each) / count;
const levelOf = (pick: ReturnType<typeof observer>): number =>
  playLikeness(random, pick).result.level?.estimate ?? 0;
for (let level = 1; level <= 10; level++)
  report(
    `True level ${level}`,
    meanOf(1000, () => Math.abs(levelOf(observer(random, level)) - level)),
    '',
    1,
  );
report(
  'Of 5,000 who guess, those placed above level 1',
  100 * meanOf(5000, () => Number(levelOf(() => random(0, 3)) > 1)),
  '%',
);

heading('Likeness: 200 players of level 6 who are told of a feature');
const nose = [MEASURES.indexOf('noseLength'), MEASURES.indexOf('noseWidth')];
for (const games of [10, 30]) {
  const told = (blindTo: number[]): string[] =>
    overlookedFeatures(
      Array.from({ length: games }, () => playLikeness(random, observer(random, 6, blindTo))),
    ) ?? [];
  report(
    `After ${games} games: of the nose, if they never look at it`,
    100 * meanOf(200, () => Number(told(nose).includes('nose'))),
    '%',
  );
  report(
    `After ${games} games: of any, if they overlook none`,
    100 * meanOf(200, () => Number(told([]).length > 0)),
    '%',
  );
}
