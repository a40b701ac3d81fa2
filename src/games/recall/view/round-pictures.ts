// Which picture of somebody a game shows where. It follows from the round's id, so a reload changes none.
import { hashText } from '../../../core/random.ts';
import type { PictureSet } from '../../../people/sets/picture-set.ts';
import { type Pictures, picturesOf } from '../../../people/view/face-image.tsx';
import { peopleOf } from '../../../people/view/people-of.ts';
import { t } from '../messages/index.ts';
import type { Puzzle, RecallRound } from '../rules/record.ts';

/** With no `nth`, `source` gives the palette's picture. */
export type RoundPictures = Pictures & {
  /** The `nth` of the picture on the stage, at a place in a trial's sequence. */
  onStage(id: string, trial: number, place: number): number;
};

export function facesFor(
  { set, people }: Pick<Puzzle, 'set' | 'people'>,
  ownSets: readonly PictureSet[],
): Pictures {
  return people ? peopleOf(set, ownSets, people.faceOnly) : picturesOf(set, ownSets);
}

export function roundPictures(
  { id: round, puzzle }: Pick<RecallRound, 'id' | 'puzzle'>,
  ownSets: readonly PictureSet[],
): RoundPictures {
  const pictures = facesFor(puzzle, ownSets);
  const lot = (count: number, ...occasion: unknown[]): number =>
    (hashText([...occasion, round].join(' ')) >>> 4) % Math.max(1, count);
  const inPalette = (id: string): number => lot(pictures.count(id), id);
  return {
    ...pictures,
    source: (id, nth = inPalette(id)) => pictures.source(id, nth),
    onStage(id, trial, place) {
      const count = pictures.count(id);
      return (inPalette(id) + 1 + lot(count - 1, trial, place)) % count;
    },
  };
}

/** With each person called only by their place in the palette. */
export function unnamed(pictures: RoundPictures): RoundPictures {
  return { ...pictures, name: (id) => t().person(pictures.ids.indexOf(id) + 1) };
}
