// Which pictures a draft already has: those with the same content. Of the rest, it only suggests who they are.
import { areOnePersons, groupByPerson } from '../sets/file-names.ts';
import { fileMark } from '../sets/record.ts';
import {
  type Batch,
  type Draft,
  doubtfulFirst,
  hasOwnFile,
  type Incoming,
  isLeaving,
  nameKey,
  type Photo,
  photoOf,
  type Row,
  rowOf,
} from './draft.ts';
import { join } from './edits.ts';
import { type Naming, namingOf } from './naming.ts';
import { departedWith, questionOf } from './questions.ts';
import { fileOf, refile } from './refile.ts';

/** In a new set, so many numbered files are one person's. More are as likely to be a class. */
const USUAL_PICTURES = 3;

/** Files that are named for one person. `formerRow` had them, or had others under the same path. */
type Arrival = { files: [Incoming, ...Incoming[]]; photos: Photo[]; formerRow?: Row };

/**
 * `isWhole` says that the batch is the set's newer folder or roster, rather than a few more pictures.
 * `passed` are those that were removed from the set, or that are offered again.
 */
export function bringIn(draft: Draft, batch: Batch, isWhole: boolean): { draft: Draft; passed: Incoming[] } {
  const { pictures: files } = batch;
  const naming = namingOf(draft, files, isWhole);
  const had = new Set(draft.rows.flatMap(({ photos }) => photos.map((photo) => fileOf(photo, files))));
  const wasRemoved = ({ digest, source }: Incoming): boolean =>
    [digest, source].some((sign) => draft.set.removed.includes(fileMark(sign)));
  const passed = files.filter((file) => (had.has(file) ? !isWhole : isWhole && wasRemoved(file)));
  const fresh = files.filter((file) => !had.has(file) && !passed.includes(file));

  const refiled = draft.rows.map((row) => (isWhole ? refile(row, batch, naming) : { row, strays: [] }));
  const known: Draft = {
    ...draft,
    rows: refiled.map(({ row }) => row),
    sheets: [...draft.sheets, ...batch.sheets],
    unpictured: [...draft.unpictured, ...batch.unpictured],
  };
  const strays = refiled.flatMap(({ row, strays }) =>
    strays.map(({ photo, file }): Arrival => ({ files: [file], photos: [photo], formerRow: row })),
  );
  const newcomers = [...strays, ...arrivalsOf(fresh, known, naming)].map(admitting(known, naming, isWhole));

  // Where most of the set is not there, a name that is may well be another child's.
  const isSameClass = sharedWith(draft, batch) > draft.rows.length / 2;
  let next = { ...known, rows: [...known.rows, ...newcomers.map(({ row }) => row)] };
  // A newer photo under the same name stands beside the old one, and saving says that they are one person.
  for (const { row, retaken, isTold } of newcomers) {
    // A roster that has a name twice has two people.
    const isContested = isTold && newcomers.filter((other) => other.retaken === retaken).length > 1;
    if (retaken && isSameClass && !isContested) next = join(row.key, retaken.key)(next);
  }
  return { draft: doubtfulFirst(next), passed };
}

/** How many of a draft's people a batch has, by their pictures or their names. */
export function sharedWith(draft: Draft, { pictures, unpictured }: Batch): number {
  const names = [...pictures.map(namingOf(draft, pictures, true).nameOf), ...unpictured];
  const keys = new Set(names.filter(Boolean).map(nameKey));
  return draft.rows.filter(
    ({ name, photos }) => keys.has(nameKey(name)) || photos.some((photo) => fileOf(photo, pictures)),
  ).length;
}

/** A file in the place of a missing one comes alone, as does each of a roster's. The rest come by their names. */
function arrivalsOf(files: Incoming[], { rows }: Draft, { numbered }: Naming): Arrival[] {
  const formerRowOf = ({ source, told }: Incoming): Row | undefined =>
    rows.find(
      ({ photos }) =>
        told === undefined && photos.some((photo) => photo.gone === 'missing' && photo.source === source),
    );
  const alone = files.filter((file) => file.told !== undefined || formerRowOf(file));
  const groups = groupByPerson(
    files.filter((file) => !alone.includes(file)),
    { numbered },
  );
  return [...alone.map((file): Arrival['files'] => [file]), ...groups.map((group) => group.files)].map(
    (own) => ({
      files: own,
      photos: own.map((file) => photoOf(file, '')),
      formerRow: formerRowOf(own[0]),
    }),
  );
}

/** Gives each arrival a row, and the known row of which it is plainly a newer photo. */
function admitting(
  known: Draft,
  naming: Naming,
  isWhole: boolean,
): (arrival: Arrival) => { row: Row; retaken?: Row; isTold: boolean } {
  const aliases = known.rows.map((row) => {
    const names = [row.name, ...row.photos.flatMap((photo) => [photo.name, naming.nameOf(photo)])];
    return { row, keys: names.filter(Boolean).map(nameKey) };
  });
  return ({ files, photos, formerRow }) => {
    const [first] = files;
    const name = naming.nameOf(first);
    const key = isWhole && naming.isPlace(first) ? '' : nameKey(name);
    const namesakes = aliases.flatMap(({ row, keys }) => (keys.includes(key) && !row.isRemoved ? row : []));
    const likely = [...new Set([formerRow ?? [], namesakes].flat())];
    const row: Row = {
      ...rowOf(
        photos.map((photo) => ({ ...photo, name, isLoose: !isWhole })),
        name,
      ),
      namedBy: files.some(({ isDoubtful }) => isDoubtful) ? 'doubtful' : undefined,
      question: questionOf({
        likely: likely.map((each) => each.key),
        departed: departedWith(known.set, [key, ...files.map(({ digest }) => digest)]),
        isSeveral: !areOnePersons(files, known.rows.length === 0 ? USUAL_PICTURES : 1),
      }),
    };
    const isTold = first.told !== undefined;
    // A file of another number is another pupil's, whatever the list calls them.
    const isRenumbered = ({ photos: old }: Row): boolean =>
      hasOwnFile(first) && old.some((photo) => hasOwnFile(photo) && photo.source !== first.source);
    const isListedAgain =
      likely.length === 1 && likely.every((each) => isLeaving(each) && !isRenumbered(each));
    const isNamedAgain = isTold ? isListedAgain : formerRow !== undefined;
    const isRetake = isNamedAgain && key !== '' && !first.isDoubtful && !photos[0]?.kept;
    return { row, retaken: isRetake ? likely[0] : undefined, isTold };
  };
}
