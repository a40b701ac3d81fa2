// What an entry of the browser's history remembers of its screen, through a reload and Back.

type Entry = {
  /** The day of a daily that is under way. */
  date?: string;
  /** It was opened from a result or a review, to which its way back leads. */
  isAside?: boolean;
  /** The result, or its review, that was left for such a page. */
  left?: { round: string; inReview: boolean };
};

export function entry(): Entry {
  return history.state ?? {};
}

export function noteInEntry(facts: Entry): void {
  try {
    history.replaceState({ ...entry(), ...facts }, '');
  } catch {
    // Safari refuses for a while after 100 changes in quick succession. Only the way back is then less exact.
  }
}
