// Zihin never decides by itself that two people are one: it asks.
import { departureMark } from '../sets/edit.ts';
import type { SetRecord } from '../sets/record.ts';
import { type Draft, isLeaving, nameKey, type Question, type Row } from './draft.ts';

export function questionOf({ likely, departed, isSeveral }: Question): Question | undefined {
  return likely.length > 0 || departed || isSeveral ? { likely, departed, isSeveral } : undefined;
}

/** What giving a row this name leaves open, if any of the `others` has it or had it. */
export function questionOfName(draft: Draft, row: Row, name: string, others: Row[]): Question | undefined {
  const key = nameKey(name);
  const isNewcomer = row.people.length === 0 && !row.returned;
  return questionOf({
    likely: others.flatMap((other) =>
      key !== '' && !other.isRemoved && nameKey(other.name) === key ? other.key : [],
    ),
    departed: isNewcomer
      ? departedWith(draft.set, [name, ...row.photos.map(({ digest = '' }) => digest)])
      : undefined,
    isSeveral: row.question?.isSeveral,
  });
}

/** The same for a row that had a name. Another case or order of that name changes nothing. */
export function questionOnRenaming(
  draft: Draft,
  row: Row,
  name: string,
  others: Row[],
): Question | undefined {
  return nameKey(name) === nameKey(row.name) ? row.question : questionOfName(draft, row, name, others);
}

/** The one removed person who had any of these names or contents, and has not come back. */
export function departedWith({ departures, links }: SetRecord, signs: string[]): string | undefined {
  const marks = signs.filter(Boolean).map(departureMark);
  const [only, ...others] = new Set(
    departures
      .filter(({ person, mark }) => marks.includes(mark) && !links.some(([former]) => former === person))
      .map(({ person }) => person),
  );
  return others.length === 0 ? only : undefined;
}

export function asked({ rows }: Draft): Row[] {
  return rows.filter((row) => row.question && !isLeaving(row));
}

/** The rows whose question is settled if one name is one person. Two who may be the same third are not among them. */
export function settledByName(draft: Draft): Row[] {
  const open = asked(draft);
  const claims = open.flatMap(({ question }) => question?.likely ?? []);
  const isClaimedOnce = (key: number): boolean => claims.indexOf(key) === claims.lastIndexOf(key);
  return open.filter(
    ({ question }) =>
      question && !question.departed && question.likely.length <= 1 && question.likely.every(isClaimedOnce),
  );
}
