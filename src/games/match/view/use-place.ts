// The browser's history remembers the match on screen, and the round of it in review, through a reload and Back.
import { useLayoutEffect, useState } from 'preact/hooks';
import { entry, noteInEntry } from '../../../ui/entry.ts';

/** The id of the match that was on screen, and the index of its round in review. */
export function placeLeft(): { match?: string; reviewed?: number } {
  const { round = '', inReview } = entry().left ?? {};
  const [match, index] = round.split('/');
  return { match, reviewed: inReview ? Number(index) : undefined };
}

export function useReviewed(
  match: string | undefined,
): [index: number | undefined, review: (index?: number) => void] {
  const [reviewed, setReviewed] = useState(() => {
    const left = placeLeft();
    return left.match === match ? left.reviewed : undefined;
  });
  useLayoutEffect(() => {
    noteInEntry({ left: { round: [match, reviewed].join('/'), inReview: reviewed !== undefined } });
  }, [match, reviewed]);
  return [reviewed, setReviewed];
}
