import { memoryStorage } from '../../storage/player.testkit.ts';
import { Problems } from '../../storage/problems.ts';
import { matchFiles } from './match.ts';
import { withPeople } from './picture-set.ts';
import { PictureSets } from './picture-sets.ts';
import { emptyRecord } from './record.ts';
import { applied } from './unite.ts';
import { idFromContents, updateOf } from './update.ts';

/** `Ada=x` is the file Ada with the content x; with no `=`, its name is its content. */
export const files = (...entries) =>
  entries.map((entry) => {
    const [source, digest = source] = entry.split('=');
    return { source, digest, data: `data:image/png;base64,${Buffer.from(digest).toString('base64')}` };
  });

/** A tab's sets. Give two of them one `backend` to make two tabs of one browser. */
export const testSets = (backend = memoryStorage().sets) =>
  new PictureSets(backend, new Problems(), async () => ({ ok: true }));

export const edited = (set, ...changes) => withPeople(applied(set, ...changes));
export const called = (set, name) => set.people.find((person) => person.name === name);

/** The set once matched files are in it. `answers` are for the open questions, in order; it throws if they are too few. */
export function answered(match, ...answers) {
  const all = match.arrivals.map(({ answer }) => answer ?? answers.shift());
  if (all.includes(undefined) || answers.length > 0) throw new Error('Other questions were asked.');
  return edited(match.set, ...updateOf(match, all));
}

export const updated = (set, ...entries) => answered(matchFiles(set, files(...entries), true));

export function folder(...entries) {
  const set = updated(withPeople(emptyRecord('new', 'Class')), ...entries);
  return { ...set, id: idFromContents(set) };
}

/** Each person as `name (note): the contents of their pictures`. */
export const roll = ({ people }) =>
  people.map(
    ({ name, note, pictures }) => `${name}${note && ` (${note})`}: ${pictures.map(({ digest }) => digest)}`,
  );
