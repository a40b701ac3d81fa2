import { memoryStorage } from '../../storage/player.testkit.ts';
import { Problems } from '../../storage/problems.ts';
import { bringIn } from '../draft/bring-in.ts';
import { changesOf, idFromContents } from '../draft/changes.ts';
import { draftOf, NEW_SET } from '../draft/draft.ts';
import { join, part, scatter, settle } from '../draft/edits.ts';
import { asked } from '../draft/questions.ts';
import { withPeople } from './picture-set.ts';
import { PictureSets } from './picture-sets.ts';
import { emptyRecord } from './record.ts';
import { applied } from './unite.ts';

/** `Ada=x` is the file Ada with the content x; with no `=`, its name is its content. */
export const files = (...entries) =>
  entries.map((entry) => {
    const [source, digest = source] = entry.split('=');
    return {
      source,
      origin: source,
      digest,
      data: `data:image/png;base64,${Buffer.from(digest).toString('base64')}`,
    };
  });

/** A tab's sets. Give two of them one `backend` to make two tabs of one browser. */
export const testSets = (backend = memoryStorage().sets) =>
  new PictureSets(backend, new Problems(), async () => ({ ok: true }));

export const edited = (set, ...changes) => withPeople(applied(set, ...changes));
export const called = (set, name) => set.people.find((person) => person.name === name);

export const brought = (draft, pictures, isWhole, unpictured = []) =>
  bringIn(draft, { pictures, sheets: [], unpictured }, isWhole).draft;
/** The draft of a set once its folder is chosen again, or a few more files are. */
export const whole = (set, ...entries) => brought(draftOf(set), files(...entries), true);
export const more = (set, ...entries) => brought(draftOf(set), files(...entries), false);

export const rowFor = (draft, { id }) =>
  draft.rows.find(({ people }) => people.some((each) => each.id === id));

/** `answer` is `new`, `apart`, `returned` or a person of the set. */
export function answering(draft, { key, question }, answer) {
  if (answer === 'apart') return scatter(key)(draft);
  if (typeof answer === 'object') return join(key, rowFor(draft, answer).key)(draft);
  return settle(key, answer === 'returned' ? question.departed : undefined)(draft);
}

/** The set once a draft is saved. `answers` are for its open questions, in order; it throws if there are others. */
export function answered(draft, ...answers) {
  const settled = answers.reduce((now, answer) => answering(now, asked(now)[0], answer), draft);
  if (asked(settled).length > 0) throw new Error('Other questions were asked.');
  return edited(draft.set, ...changesOf(settled));
}

export const updated = (set, ...entries) => answered(whole(set, ...entries));

/** The changes that make `person` one with `known`. */
export function joining(set, person, known) {
  const draft = draftOf(set);
  return changesOf(answering(draft, rowFor(draft, person), known));
}

/** The changes that give a picture to somebody else. */
export function parting(set, { id }) {
  const draft = draftOf(set);
  const isIt = ({ kept }) => kept.id === id;
  const row = draft.rows.find(({ photos }) => photos.some(isIt));
  return changesOf(part(row.key, row.photos.find(isIt))(draft));
}

export function folder(...entries) {
  const set = updated(withPeople(emptyRecord(NEW_SET, 'Class')), ...entries);
  return { ...set, id: idFromContents(set) };
}

/** Each person as `name (note): the contents of their pictures`. */
export const roll = ({ people }) =>
  people.map(
    ({ name, note, pictures }) => `${name}${note && ` (${note})`}: ${pictures.map(({ digest }) => digest)}`,
  );
