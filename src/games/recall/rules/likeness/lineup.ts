// Four people who are all equally far apart, like the corners of a tetrahedron. The one to be shown is drawn by lot
// only afterwards, so nothing about the four can tell which it was.
import { pickSome, type Random } from '../../../../core/random.ts';
import { randomLook, randomLooks } from '../../../../people/drawn/look.ts';
import { EXTREME, MEASURES, SKIN_TONES, type Who } from '../../../../people/drawn/who.ts';
import { CHOICES, type Lineup, TOP_LEVEL } from './record.ts';

const DISTANCE = { easiest: 11.5, hardest: 1.8 };

/** Each splits the four into two pairs, so nobody is the odd one out. Any two people are parted by two of them. */
const SPLITS = [
  [1, 1, -1, -1],
  [1, -1, 1, -1],
  [1, -1, -1, 1],
];
const MOST_IN_A_SPLIT = Math.floor(MEASURES.length / SPLITS.length);
/** A split is shared among more measures when one alone would have to go further than this each way. */
const MODEST = 1.6;
/** How far from the average the four may be in what they have in common. */
const COMMON = 1.5;

/** Each level is nearer than the last by the same factor. */
export function distanceAt(level: number): number {
  return DISTANCE.easiest * (DISTANCE.hardest / DISTANCE.easiest) ** ((level - 1) / (TOP_LEVEL - 1));
}

export function drawLineup(random: Random, level: number): Lineup {
  const [shownIn = randomLook(random), ...looks] = randomLooks(random, CHOICES + 1);
  const skin = random(0, SKIN_TONES - 1);
  const spreads = pickSome(random, drawSpreads(random, level), MEASURES.length);
  const byMeasure = spreads.map((spread) => {
    const room = Math.floor(100 * Math.min(COMMON, EXTREME - Math.abs(spread[0] ?? 0)));
    const middle = random(-room, room);
    return spread.map((offset) => (middle + Math.round(100 * offset)) / 100);
  });
  const whoAt = (place: number): Who => ({ skin, measures: byMeasure.map((values) => values[place] ?? 0) });
  return {
    choices: looks.map((look, place) => ({ who: whoAt(place), look })),
    answer: random(0, CHOICES - 1),
    shownIn,
  };
}

/** For as many measures as there are, each person's offset from the middle. Most are none at the higher levels. */
function drawSpreads(random: Random, level: number): number[][] {
  const reach = distanceAt(level) / Math.SQRT2 / 2;
  const count = Math.min(MOST_IN_A_SPLIT, Math.ceil((reach / MODEST) ** 2));
  const spreads = SPLITS.flatMap((signs) => {
    // Unequal, so that some differences are the biggest.
    const shares = Array.from({ length: count }, () => random(88, 112) * (random(0, 1) ? 1 : -1));
    return shares.map((share) => signs.map((sign) => (sign * share * reach) / Math.hypot(...shares)));
  });
  return MEASURES.map((_, index) => spreads[index] ?? Array(CHOICES).fill(0));
}
