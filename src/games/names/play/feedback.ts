// How an answer went. A tab notes which answer it is showing, so that a reload does not skip a correction.
import * as v from 'valibot';
import { count, replay } from '../../../core/round.ts';
import { defineFormat } from '../../../storage/format.ts';
import type { Store } from '../../../storage/store.ts';
import type { Sitting } from '../rules/record.ts';
import { namesRules } from '../rules/rules.ts';
import { type Card, cardFor, type Shown } from './cards.ts';
import type { Knowledge } from './schedule.ts';

const VERDICTS = ['right', 'slip', 'wrong'] as const;

/** It stays until the player goes on. */
export type Feedback = { card: Card; verdict: (typeof VERDICTS)[number]; takenFor?: Shown };

const KEY = 'zihin:names:feedback';
const format = defineFormat({
  version: 1,
  schema: v.object({ sitting: v.string(), move: count, verdict: v.picklist(VERDICTS) }),
});

/** `move` is the answer's place among the sitting's moves. */
export function noteFeedback(tab: Store, sitting: string, move: number, verdict: Feedback['verdict']): void {
  tab.write(KEY, format, { sitting, move, verdict });
}

export function forgetFeedback(tab: Store): void {
  tab.writeText(KEY, null);
}

/** The feedback that this tab was showing, unless the sitting has gone on since. */
export function notedFeedback(tab: Store, sitting: Sitting, before: Knowledge): Feedback | undefined {
  const noted = tab.read(KEY, format);
  if (noted?.sitting !== sitting.id) return undefined;
  const [answer, ...later] = sitting.moves.slice(noted.move);
  if (!answer || !('right' in answer) || later.some(({ type }) => type !== 'end')) return undefined;
  const state = replay(namesRules, { ...sitting, moves: sitting.moves.slice(0, noted.move) });
  const card = state.ok ? cardFor(sitting.id, state.value, before) : undefined;
  if (card?.person.id !== answer.person) return undefined;
  const other = before.standings.find(({ person }) => person.id === answer.takenFor)?.person;
  const takenFor =
    other && (card.options.find(({ person }) => person === other) ?? { person: other, picture: 0 });
  return { card, verdict: noted.verdict, takenFor };
}
