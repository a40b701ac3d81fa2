import { today } from '../../../core/calendar.ts';
import type { PictureSet } from '../../../people/sets/picture-set.ts';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { isSitting, type SittingSummary } from '../rules/record.ts';
import { type Cast, castOf, isSample } from './cast.ts';
import { dueBy, type Knowledge, knowledgeOf } from './schedule.ts';

/** The sets that have been played and are still here. */
export function setsPlayed(
  sittings: readonly SittingSummary[],
  ownSets: readonly PictureSet[],
): [Cast, Knowledge][] {
  const casts = [...new Set(sittings.map(({ puzzle }) => puzzle.set))].flatMap(
    (set) => castOf(set, ownSets) ?? [],
  );
  return casts.map((cast) => [cast, knowledgeOf(cast, sittings)]);
}

/** Such as "7 due". A sample was only a trial once there are real people to learn. */
export async function describeDueToday({ history, pictureSets }: Shell): Promise<string | undefined> {
  const [rounds] = await Promise.all([history.summaries(), pictureSets.load()]);
  const count = setsPlayed(rounds.filter(isSitting), pictureSets.all.peek())
    .filter(([{ set }], _, all) => !isSample(set) || all.every(([cast]) => isSample(cast.set)))
    .flatMap(([, knowledge]) => dueBy(today(), knowledge)).length;
  return count > 0 ? t().dueCount(count) : undefined;
}
