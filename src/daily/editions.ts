// Each day has the full daily, and an easier one for each stage. No two share a part's number, so none can
// take another's result.
import type { DailyShare, Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { Settings } from '../storage/settings.ts';

export type Part = {
  /** As it is stored. */
  number: number;
  /** As links and the command line name it, from 1. */
  place: number;
  game: Game;
  share: DailyShare;
  /** Among its game's parts. */
  index: number;
};

export type Edition = {
  stage: string;
  /** The full daily has none. */
  title?(): string;
  parts: Part[];
  maxStars: number;
};

export const FULL: Edition = {
  stage: 'full',
  ...madeOf(GAMES.flatMap((game) => (game.daily ? { game, share: game.daily } : []))),
};

export const EDITIONS: Edition[] = [
  ...GAMES.flatMap((game) =>
    (game.stages?.dailies ?? []).map(({ stage, title, share, firstPart }) => ({
      stage,
      title,
      ...madeOf([{ game, share }], firstPart),
    })),
  ),
  FULL,
];

const STAGE_SETTING = GAMES.find(({ stages }) => stages)?.stages?.setting;

export function editionNamed(name: string | undefined): Edition | undefined {
  return EDITIONS.find(({ stage }) => stage === name);
}

/** The one that a player is given unless they ask for another. */
export function ownEdition(settings: Settings): Edition {
  return editionNamed(STAGE_SETTING && settings.get(STAGE_SETTING)) ?? FULL;
}

export function keepTo({ stage }: Edition, settings: Settings): void {
  if (STAGE_SETTING) settings.set(STAGE_SETTING, stage);
}

function madeOf(shares: Pick<Part, 'game' | 'share'>[], firstPart = 0): Pick<Edition, 'parts' | 'maxStars'> {
  const parts = shares
    .flatMap(({ game, share }) => Array.from({ length: share.parts }, (_, index) => ({ game, share, index })))
    .map((part, before) => ({ ...part, number: firstPart + before, place: before + 1 }));
  return { parts, maxStars: parts.reduce((stars, { share }) => stars + share.starsPerPart, 0) };
}
