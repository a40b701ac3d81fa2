// What matched files, and the player's answers about them, do to a set.
import { freeId, type Incoming, nextStamp, pictureOf, removePerson } from './edit.ts';
import { nameOf, withoutFolders } from './file-names.ts';
import type { Answer, Arrival, Match } from './match.ts';
import { findPerson, type Person, withPeople } from './picture-set.ts';
import { type Change, factId, type SetRecord } from './record.ts';
import { applied } from './unite.ts';

/** One for each arrival. An open question adds nobody. */
export type Answers = readonly (Answer | undefined)[];

export type Effects = { joined: Person[]; left: Person[]; changed: Person[] };

export function updateOf(match: Match, answers: Answers): Change[] {
  const at = nextStamp(match.set);
  return [
    { pictures: match.refiled.map((picture) => ({ ...picture, at })) },
    { removed: match.missing.map(({ id }) => id) },
    ...unaccountedFor(match)
      .filter((person) => !answers.includes(person))
      .map(removePerson),
    ...match.arrivals.flatMap((arrival, index) => admit(match, arrival, answers[index])),
  ];
}

/** Those whose every file has gone. They leave, unless a new file is said to be them. */
export function unaccountedFor({ set, missing }: Match): Person[] {
  return set.people.filter(
    ({ pictures }) => pictures.length > 0 && pictures.every((picture) => missing.includes(picture)),
  );
}

/** What the player would notice. A file that only moved is not among it. */
export function effectsOf(match: Match, answers: Answers): Effects {
  const [before, after] = [match.set, withPeople(applied(match.set, ...updateOf(match, answers)))];
  const looks = ({ name, pictures }: Person): string => `${name} ${pictures.map(({ id }) => id).sort()}`;
  return {
    joined: after.people.filter(({ id }) => !findPerson(before, id)),
    left: before.people.filter(({ id }) => !findPerson(after, id)),
    changed: after.people.filter(
      (person) => looks(findPerson(before, person.id) ?? person) !== looks(person),
    ),
  };
}

/** From the files, not from what a browser encodes them as, so one folder is one set everywhere. */
export function idFromContents({ folder, pictures }: SetRecord): string {
  return factId(folder, ...pictures.map(({ id, source }) => [id, source]));
}

function admit({ set, isWhole }: Match, arrival: Arrival, answer: Answer | undefined): Change[] {
  const { name, files, replaces, departed } = arrival;
  const give = (person: Pick<Person, 'id' | 'name'>, own: Incoming[], at?: number): Change => ({
    pictures: own.map((file) => ({
      ...pictureOf(set, person, file, at),
      ...(isWhole && { source: file.source }),
      ...(replaces && findPerson(set, replaces.person) === answer
        ? { formerIds: [replaces.id, ...replaces.formerIds] }
        : {}),
    })),
  });
  // By content and never by name, or two devices that each gain an Emma would have one between them.
  const newId = (own: Incoming[]): string => freeId(set, ...own.map(({ digest }) => digest).sort());

  if (answer === undefined) return [];
  if (typeof answer === 'object') return [give({ id: answer.id, name: answer.name || name }, files)];
  if (answer === 'apart')
    return files.map((file) =>
      give({ id: newId([file]), name: nameOf(withoutFolders(file.source), false) }, [file], 0),
    );
  const id = newId(files);
  return [give({ id, name }, files, 0), answer === 'returned' && departed ? { links: [[departed, id]] } : {}];
}
