import { useLayoutEffect, useState } from 'preact/hooks';
import { entry, noteInEntry } from '../../../../ui/entry.ts';
import type { NumbersRound } from '../../rules/record.ts';

type Review = { isOpen: boolean; wasOpened: boolean; setOpen(isOpen: boolean): void };

/** Whether a round's review is on screen. Back from a page that was opened from it finds it as it was left. */
export function useReview(round: NumbersRound | undefined): Review {
  const [review, setReview] = useState(entry().left);
  const own = round?.result && review?.round === round.id ? review : undefined;
  useLayoutEffect(() => {
    if (round && entry().left) noteInEntry({ left: own });
  }, [round?.id, own]);
  return {
    isOpen: own?.inReview ?? false,
    wasOpened: own !== undefined,
    setOpen: (inReview) => setReview(round && { round: round.id, inReview }),
  };
}
