import type { Random } from '../../../../core/random.ts';
import { distanceAt, drawLineup } from './lineup.ts';
import type { Lineup, Move, Outcome } from './record.ts';
import { likenessRules, type State } from './rules.ts';
import { nextLevel } from './staircase.ts';

type Picker = (lineup: Lineup) => number;

const chance = (random: Random): number => random(1, 1e6) / (1e6 + 1);
const noise = (random: Random): number =>
  Math.sqrt(-2 * Math.log(chance(random))) * Math.cos(2 * Math.PI * chance(random));

/** Plays a whole game by the rules. */
export function playLikeness(random: Random, pick: Picker): { state: State; result: Outcome } {
  let state = likenessRules.start({ mode: 'likeness', puzzle: { intervalMs: 3000 } });
  for (;;) {
    const lineup = drawLineup(random, nextLevel(state.trials));
    const place = pick(lineup);
    const moves: Move[] = [
      { type: 'lineup', lineup, at: 0 },
      { type: 'shown', at: 0 },
      { type: 'pick', place, at: 0 },
    ];
    for (const move of place === lineup.answer ? moves : [...moves, { type: 'next', at: 0 } as const]) {
      const next = likenessRules.apply(state, move);
      if (!next.ok) throw new Error(`${move.type} was refused.`);
      state = next.value;
    }
    const result = likenessRules.outcome(state);
    if (result) return { state, result };
  }
}

/**
 * Remembers each measure with some error, never sees those in `blindTo`, and picks the nearest. The error makes them
 * right seven times in ten at the level `fineness`.
 */
export function observer(random: Random, fineness: number, blindTo: readonly number[] = []): Picker {
  const blur = distanceAt(fineness) / 2.17;
  return ({ choices, answer }) => {
    const remembered = choices[answer]?.who.measures.map((value) => value + blur * noise(random)) ?? [];
    const gaps = choices.map(({ who }) => {
      const seen = who.measures.map((value, at) =>
        blindTo.includes(at) ? 0 : value - (remembered[at] ?? 0),
      );
      return Math.hypot(...seen) + chance(random) / 1e6;
    });
    return gaps.indexOf(Math.min(...gaps));
  };
}
