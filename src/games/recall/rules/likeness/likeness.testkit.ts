import { distanceAt, drawLineup } from './lineup.ts';
import { likenessRules } from './rules.ts';
import { nextLevel } from './staircase.ts';

const chance = (random) => random(1, 1e6) / (1e6 + 1);
const noise = (random) => Math.sqrt(-2 * Math.log(chance(random))) * Math.cos(2 * Math.PI * chance(random));

/** Plays a whole game by the rules. `pick` is given each lineup. */
export function playLikeness(random, pick) {
  let state = likenessRules.start({ mode: 'likeness', puzzle: { intervalMs: 3000 } });
  const play = (move) => {
    state = likenessRules.apply(state, { ...move, at: 0 }).value;
  };
  while (state.phase.name !== 'over') {
    const level = nextLevel(state.trials);
    const lineup = drawLineup(random, level);
    play({ type: 'lineup', lineup });
    play({ type: 'shown' });
    play({ type: 'pick', place: pick(lineup) });
    if (state.phase.name === 'missed') play({ type: 'next' });
  }
  return { state, result: likenessRules.outcome(state) };
}

/**
 * Remembers each measure with some error, never sees those in `blindTo`, and picks the nearest. The error makes them
 * right seven times in ten at the level `fineness`.
 */
export function observer(random, fineness, blindTo = []) {
  const blur = distanceAt(fineness) / 2.17;
  return ({ choices, answer }) => {
    const remembered = choices[answer].who.measures.map((value) => value + blur * noise(random));
    const gaps = choices.map(
      ({ who }) =>
        Math.hypot(
          ...who.measures.map((value, index) => (blindTo.includes(index) ? 0 : value - remembered[index])),
        ) +
        chance(random) / 1e6,
    );
    return gaps.indexOf(Math.min(...gaps));
  };
}
