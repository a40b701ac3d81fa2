import { ok, type Result, refuse } from '../../../core/result.ts';
import { quoted, sameName } from '../../../core/text.ts';
import type { ListProblem, Pupil } from '../../../people/lists/class-list.ts';
import { t as lists } from '../../../people/lists/messages/index.ts';
import { givenFirst } from '../../../people/names.ts';
import type { PictureSet } from '../../../people/sets/picture-set.ts';
import { NAME_LENGTH } from '../../../storage/roster.ts';
import { t } from '../messages/index.ts';
import { MOST_PLAYERS } from '../rules/record.ts';

/** The players in a class list that was read from `text`, or in words why they cannot play a match. */
export function playersOf(pupils: Result<Pupil[], ListProblem>, text: string): Result<string[], string> {
  if (!pupils.ok) return refuse(lists().problems[pupils.reason]);
  const names = pupils.value.map(({ name }) => name);
  // “Ali, Can” alone is more likely two players than one from a register.
  if (names.length === 1 && /[,，;、]/.test(text)) return refuse(lists().problems.oneRow);
  if (names.length > MOST_PLAYERS) return refuse(t().tooMany(names.length, MOST_PLAYERS));
  const long = names.find((name) => [...name].length > NAME_LENGTH);
  if (long) return refuse(t().tooLong(quoted(long), NAME_LENGTH));
  const twin = names.find((name, index) => names.slice(0, index).some((other) => sameName(name, other)));
  return twin ? refuse(t().twins(twin)) : ok(names);
}

/** The people of a picture set who have names, as a list that might have been typed. */
export function listOf({ people }: PictureSet): string {
  return people.flatMap(({ name }) => givenFirst(name) || []).join('\n');
}
