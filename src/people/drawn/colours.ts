import type { Look } from './look.ts';
import type { Who } from './who.ts';

/** `shade` is laid thinly over the skin, and `line` draws on it. */
const SKINS = [
  { base: '#f8dcc6', shade: '#c2714f', line: '#874b34', lip: '#c67c70', brow: '#4d3527' },
  { base: '#f1c9a5', shade: '#b8663f', line: '#7d452b', lip: '#bb7061', brow: '#432d20' },
  { base: '#e6b98c', shade: '#a65a32', line: '#703c21', lip: '#ae6452', brow: '#38251a' },
  { base: '#d6a074', shade: '#914826', line: '#61321a', lip: '#9c5546', brow: '#2f1e16' },
  { base: '#c0875b', shade: '#77381c', line: '#5a2d17', lip: '#87463a', brow: '#271812' },
  { base: '#a66d46', shade: '#5c2913', line: '#452110', lip: '#7a3a33', brow: '#1f130e' },
  { base: '#8a5737', shade: '#431c0c', line: '#32170b', lip: '#66302c', brow: '#170e0a' },
  { base: '#74482f', shade: '#2b1006', line: '#200e07', lip: '#532624', brow: '#0f0907' },
] as const;

/** Each with the colour of its strands. */
const HAIRS = [
  ['#201b1d', '#4a4248'],
  ['#2c201b', '#58443a'],
  ['#412b20', '#6b4c3a'],
  ['#4f3a2c', '#7a6350'],
  ['#8a4324', '#b0653c'],
  ['#c79c56', '#a37838'],
  ['#77736f', '#a29e98'],
  ['#c4bfb7', '#98938b'],
] as const;

const CLOTHS = [
  '#1f6f6b',
  '#b4592a',
  '#34466e',
  '#7c3348',
  '#5b6b3c',
  '#cf9b36',
  '#45484f',
  '#5f86a8',
] as const;
const BACKGROUNDS = [
  '#dfe8dc',
  '#f3e3c6',
  '#d6e3ea',
  '#efdcd8',
  '#e2dcea',
  '#cfe3dd',
  '#ebe7cb',
  '#e4e0d8',
] as const;

export const LINEN = '#f6f0e4';
export const INK = '#1c1310';

export type Colours = {
  skin: (typeof SKINS)[number];
  hair: string;
  strand: string;
  cloth: string;
  hat: string;
  background: string;
};

export function coloursOf(who: Who, look: Look): Colours {
  const [hair, strand] = nth(HAIRS, look.hairColour);
  return {
    skin: nth(SKINS, who.skin),
    hair,
    strand,
    cloth: nth(CLOTHS, look.clothesColour),
    hat: nth(CLOTHS, look.clothesColour + look.background),
    background: nth(BACKGROUNDS, look.background),
  };
}

function nth<Items extends readonly unknown[]>(items: Items, index: number): Items[number] {
  return items[index % items.length];
}
