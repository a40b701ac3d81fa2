// Which files a set already has: those with a picture's content. Of the rest, it only suggests who they are.
import { plainName } from '../../core/text.ts';
import { type Incoming, markOf } from './edit.ts';
import { areOnePersons, groupByPerson, nameOf, numberedStems, stemOf, withoutFolders } from './file-names.ts';
import { findPerson, type Person, type PictureSet } from './picture-set.ts';
import { fileMark, type Picture } from './record.ts';

/** `new` is one new person, `apart` one for each file, and `returned` somebody who was removed. */
export type Answer = 'new' | 'apart' | 'returned' | Person;

/** Files that the set lacks, and that are named for one person. */
export type Arrival = {
  name: string;
  files: [Incoming, ...Incoming[]];
  /** The picture that this file used to be. */
  replaces?: Picture;
  /** Who they may be. */
  likely: Person[];
  /** The id of a removed person whom they may be. */
  departed?: string;
  /** Undefined where only the player can tell. */
  answer?: Answer;
};

export type Match = {
  set: PictureSet;
  /** Whether the files are the set's whole folder, rather than a few more pictures. */
  isWhole: boolean;
  /** Pictures whose files were moved or renamed, as they are now. */
  refiled: Picture[];
  missing: Picture[];
  arrivals: Arrival[];
  /** Files that were removed in the editor, or that are offered again. */
  passed: Incoming[];
};

/** In a new set, so many numbered files are one person's. More are as likely to be a class. */
const USUAL_PICTURES = 3;

export function matchFiles(set: PictureSet, files: readonly Incoming[], isWhole: boolean): Match {
  const numbered = numberedStems(set.people, isWhole ? files : []);
  const usual = set.people.length === 0 ? USUAL_PICTURES : 1;
  const named = (source = ''): string => nameOf(source, !numbered.has(stemOf(source)));
  const ownerOf = (picture: Picture | undefined): Person[] => [findPerson(set, picture?.person) ?? []].flat();
  const fileOf = ({ digest, data }: Picture): Incoming | undefined =>
    files.find((file) => (digest === undefined ? file.data === data : file.digest === digest));
  const had = new Set(set.pictures.map(fileOf));
  const isPassed = (file: Incoming): boolean =>
    had.has(file)
      ? !isWhole
      : isWhole && [file.digest, file.source].some((sign) => set.removed.includes(fileMark(sign)));
  const match: Match = {
    set,
    isWhole,
    refiled: [],
    missing: [],
    arrivals: [],
    passed: files.filter(isPassed),
  };
  const namesOf = ({ name, pictures }: Person): string[] =>
    [name, ...pictures.flatMap((picture) => [picture.name, named(picture.source)])].filter(Boolean);
  const known = set.people.map((person) => ({ person, names: namesOf(person).map(plainName) }));

  const arrive = (arriving: Arrival['files'], replaces?: Picture): Arrival => {
    const name = named(arriving[0].source);
    // A place in a numbered folder passes from one person to the next.
    const plain = isWhole && name !== nameOf(arriving[0].source, true) ? '' : plainName(name);
    const namesakes = known.flatMap(({ person, names }) => (names.includes(plain) ? person : []));
    const likely = [...new Set([...ownerOf(replaces), ...namesakes])];
    const departed = departedWith(set, [plain, ...arriving.map(({ digest }) => digest)]);
    const isClear = likely.length === 0 && !departed && areOnePersons(arriving, usual);
    const arrival: Arrival = { name, files: arriving, replaces, likely, departed };
    match.arrivals.push(Object.assign(arrival, isClear && { answer: 'new' }));
    return arrival;
  };

  for (const { pictures } of isWhole ? set.people : []) {
    const names = new Set(pictures.map((picture) => named(fileOf(picture)?.source)).filter(Boolean));
    for (const picture of pictures.filter(({ source }) => source !== undefined)) {
      const file = fileOf(picture);
      const newName = file && named(file.source) !== named(picture.source) && named(file.source);
      // Where one of somebody's files is renamed and the others are not, it may have been misfiled.
      if (!file || (newName && names.size > 1)) {
        match.missing.push(picture);
        if (file) arrive([file], picture);
      } else if (file.source !== picture.source || file.digest !== picture.digest) {
        // A file that bears its person's name keeps it, whatever folder it moves to.
        const keepsName = picture.name !== '' && named(withoutFolders(file.source)) === picture.name;
        match.refiled.push({ ...picture, ...file, name: (!keepsName && newName) || picture.name });
      }
    }
  }

  const rest: Incoming[] = [];
  for (const file of files.filter((each) => !had.has(each) && !isPassed(each))) {
    const old = match.missing.find((picture) => picture.source === file.source && !fileOf(picture));
    const retake = old && arrive([file], old);
    if (!retake) rest.push(file);
    // Cameras and numberings use their names again, for other people.
    else if (retake.name !== '' && !numbered.has(stemOf(file.source))) retake.answer = retake.likely[0];
  }
  for (const group of groupByPerson(rest, { numbered })) arrive(group.files);
  return match;
}

/** The one removed person who had any of these names or contents, and has not come back. */
function departedWith({ departures, links }: PictureSet, signs: string[]): string | undefined {
  const marks = signs.filter(Boolean).map(markOf);
  const [only, ...others] = new Set(
    departures
      .filter(({ person, mark }) => marks.includes(mark) && !links.some(([former]) => former === person))
      .map(({ person }) => person),
  );
  return others.length === 0 ? only : undefined;
}
