// How somebody appears on one occasion. It is drawn by lot, and so says nothing of who they are.
import * as v from 'valibot';
import { pickOne, pickSome, type Random } from '../../core/random.ts';
import { whole } from '../../core/round.ts';

const HAIRSTYLES = [
  'cropped',
  'parted',
  'tousled',
  'curls',
  'afro',
  'braids',
  'bob',
  'fringe',
  'long',
  'wavy',
  'bun',
  'ponytail',
] as const;
const HATS = ['beanie', 'cap', 'brimmed', 'wrap'] as const;
const GLASSES = ['round', 'square'] as const;
const CLOTHES = ['tee', 'stripes', 'shirt', 'rollneck', 'jacket'] as const;
const EXPRESSIONS = ['calm', 'smiling', 'laughing', 'curious', 'wry'] as const;

/** How many there are of each kind of colour. */
const COLOURS = 8;
const colour = whole(0, COLOURS - 1);
/** In degrees, to either side. */
const MOST = { turn: 16, lean: 4 };

export const lookSchema = v.object({
  hair: v.picklist(HAIRSTYLES),
  hairColour: colour,
  hat: v.optional(v.picklist(HATS)),
  glasses: v.optional(v.picklist(GLASSES)),
  clothes: v.picklist(CLOTHES),
  clothesColour: colour,
  background: colour,
  expression: v.picklist(EXPRESSIONS),
  turn: whole(-MOST.turn, MOST.turn),
  lean: whole(-MOST.lean, MOST.lean),
});
export type Look = v.InferOutput<typeof lookSchema>;

export function randomLook(random: Random): Look {
  return {
    hair: pickOne(random, HAIRSTYLES),
    hairColour: random(0, COLOURS - 1),
    ...(random(1, 6) === 1 && { hat: pickOne(random, HATS) }),
    ...(random(1, 5) === 1 && { glasses: pickOne(random, GLASSES) }),
    clothes: pickOne(random, CLOTHES),
    clothesColour: random(0, COLOURS - 1),
    background: random(0, COLOURS - 1),
    expression: pickOne(random, EXPRESSIONS),
    turn: random(-MOST.turn, MOST.turn),
    lean: random(-MOST.lean, MOST.lean),
  };
}

/** No two have the same hairstyle. */
export function randomLooks(random: Random, count: number): Look[] {
  return pickSome(random, HAIRSTYLES, count).map((hair) => ({ ...randomLook(random), hair }));
}

/** From the front with nothing in the way, for setting two people side by side. */
export function plainLook({ hat: _hat, glasses: _glasses, ...look }: Look): Look {
  return { ...look, expression: 'calm', turn: 0, lean: 0 };
}
