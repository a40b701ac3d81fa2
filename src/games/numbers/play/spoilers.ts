// The one note of what has been given away about each deal, by whatever route.
import * as v from 'valibot';
import { addDays, type Day, today } from '../../../core/calendar.ts';
import { day } from '../../../core/round.ts';
import type { PortableValue } from '../../../storage/backup/contents.ts';
import { defineFormat } from '../../../storage/format.ts';

/** Of each list, the latest so many are kept. */
export const CAPACITY = 2000;

const noteSchema = v.object({
  /** The deal was opened a second time. */
  again: v.optional(v.boolean()),
  /** The last day on which an answer or a hint was shown. */
  on: v.optional(day),
  /** The round that paid for those hints, if nothing else was shown. */
  hintIn: v.optional(v.string()),
});
export type Note = v.InferOutput<typeof noteSchema>;
type Notes = Record<string, Note>;

/** Both are by `dealKey`. A way's tiles are only those that the solution used. */
export type Spoilers = { deals: Notes; ways: Notes };

const notes = v.record(v.string(), noteSchema);

export const spoilers: PortableValue<Spoilers> = {
  key: 'zihin:spoiled',
  format: defineFormat({
    version: 2,
    schema: v.object({ deals: notes, ways: notes }),
    upgrade(first) {
      if (!v.is(v.object({ deals: v.record(v.string(), v.nullable(day)) }), first)) return undefined;
      const deals = Object.entries(first.deals).map(([key, on]) => [key, on ? { on } : { again: true }]);
      return { deals: Object.fromEntries(deals), ways: {} };
    },
  }),
  unite: (here, { deals, ways }) => ({
    deals: withNotes(here?.deals, deals),
    ways: withNotes(here?.ways, ways),
  }),
};

/** A day that is still to come was noted by a wrong clock, at some time before now. */
export function dayShown({ on }: Note): Day | undefined {
  return on && on > addDays(today(), 1) ? addDays(today(), -1) : on;
}

function withNotes(here: Notes = {}, more: Notes): Notes {
  const all = new Map(Object.entries(here));
  for (const [key, note] of Object.entries(more)) {
    const earlier = all.get(key);
    all.delete(key);
    all.set(key, earlier ? united(earlier, note) : note);
  }
  return Object.fromEntries([...all].slice(-CAPACITY));
}

function united(a: Note, b: Note): Note {
  const shown = [a, b].filter(({ on }) => on);
  const hintIn = shown[0]?.hintIn;
  return {
    again: a.again || b.again,
    on: shown.map(dayShown).sort().at(-1),
    hintIn: shown.every((note) => note.hintIn === hintIn) ? hintIn : undefined,
  };
}
