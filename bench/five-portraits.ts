// Runs in the page of the `faces` suite.
import { seededRandom } from '../src/core/random.ts';
import { drawLineup } from '../src/games/recall/rules/likeness/lineup.ts';
import { drawPortrait } from '../src/people/drawn/portrait.ts';

const random = seededRandom(1);

/** Deals a trial and puts its five portraits in the page. */
export function draw(): void {
  const { choices, answer, shownIn } = drawLineup(random, 3);
  const looks = choices.flatMap(({ who, look }, place) =>
    (place === answer ? [look, shownIn] : [look]).map((each) => drawPortrait(who, each)),
  );
  document.body.innerHTML = looks.join('');
}
