// The daily's addresses. Only the bare `#/daily` depends on who follows it: one that names a day or a part is of
// the full daily, unless it also names a stage.
import type { Daily } from './day.ts';
import { type Edition, FULL, type Part } from './editions.ts';

/** `own` is today's daily of the player who is to follow it. With none, it opens the same for everyone, on any day. */
export function dailyLink({ date, edition }: Daily, own?: Daily, part?: Part): string {
  const params = new URLSearchParams(date === own?.date ? {} : { date });
  if (part) params.set('part', String(part.place));
  if (edition !== impliedBy(params, own?.edition ?? FULL)) params.set('stage', edition.stage);
  return `#/daily?${params}`.replace(/\?$/, '');
}

export function impliedBy(params: URLSearchParams, own: Edition): Edition {
  return params.has('date') || params.has('part') ? FULL : own;
}
