import { plural } from '../../i18n/format.ts';

export const en = {
  own: 'Your own',
  ownNote:
    'Learn a class or a team: choose or drop pictures, each named by its file or its subfolder. They stay on this device.',
  chooseFiles: 'Choose pictures',
  chooseFolder: 'Choose a folder',
  reading: (done: number, count: number) => `Reading picture ${done} of ${count}…`,
  cancelled: 'Cancelled. Nothing was changed.',
  ready: (name: string, count: number) => `“${name}” is ready, with ${count} pictures.`,
  setSize: (count: number, min: number, max: number) =>
    `A set needs ${min} to ${max} pictures; this has ${count}.`,
  wouldBe: (count: number, min: number, max: number) =>
    `A set needs ${min} to ${max} pictures; this would leave it with ${count}.`,
  skipped: 'Skipped',
  skipReasons: {
    unreadable: 'not a readable picture',
    heic: 'HEIC, which must be converted first',
    duplicate: 'a duplicate',
    tooLarge: 'over 25 MB',
    tooManyPixels: 'over 120 megapixels; save a smaller copy',
    removed: 'removed in the editor; “Add pictures” brings it back',
  },
  convertHeic:
    'To convert HEIC, open it in Photos or Preview and export it as JPEG. On an iPhone, Settings → Camera → Formats → Most Compatible takes JPEG from then on.',

  keepHere: 'Keep these pictures in this browser?',
  exposed:
    'Zihin is open as a local file. In Chrome, Edge and some other browsers, any other local page that you open can read what it keeps, pictures and names included.',
  saferPlaces:
    'Held for this visit only, the set goes when you close or reload the page. To keep photos privately, use “zihin serve” or Zihin on a site.',
  keep: 'Keep on this device',
  visitOnly: 'This visit only',
  unkept: {
    refused: (name: string) =>
      `“${name}” was not saved, because storage is full or unavailable. What is new in it will be lost when this page is closed or reloaded.`,
    visit: (name: string) => `“${name}” is held only until this page is closed or reloaded.`,
  },
  exportBackup: 'Export a backup',

  reviews: {
    create: (name: string) => `Who is in “${name}”?`,
    update: (name: string) => `Update “${name}”?`,
    add: (name: string) => `Add to “${name}”?`,
  },
  whoIs: (file: string) => `Who is in “${file}”?`,
  whoAre: (count: number, name: string) => `Who is in the ${count} pictures named “${name}”?`,
  newPicture: 'New picture',
  choose: 'Choose…',
  sameAs: (name: string) => `The same person as ${name}`,
  returned: 'The one removed earlier',
  newPerson: 'A new person',
  oneNewPerson: 'One new person',
  newPeople: (count: number) => `${count} different people`,
  asFilesSay: (count: number) => `Same file name, same person, for all ${count}`,
  openQuestions: (count: number) => `${plural(count, 'question')} still to answer.`,
  newSet: 'Make a new set',
  updateNote:
    'This folder has changed. Updating keeps your notes, the names you gave, and everyone’s progress.',
  changes: { joined: 'New', left: 'No longer there', changed: 'Changed' },
  keepBoth: 'Keep both',

  edit: 'Edit set',
  done: 'Done',
  noSuchSet: 'That picture set is not on this device.',
  size: (people: number, pictures: number) =>
    `${people} ${people === 1 ? 'person' : 'people'} · ${plural(pictures, 'picture')}`,
  pictureCount: (count: number) => plural(count, 'picture'),
  renameSet: 'Rename set',
  addPictures: 'Add pictures',
  updateFromFolder: 'Update from a folder',
  removeSet: (name: string) => `Remove “${name}”`,
  removeNote:
    'Its pictures, names and notes leave this device, with every player’s games and progress on it. Your own files, and backups already made, stay.',
  notRemoved: 'The set could not be removed. Try again.',

  gone: 'Removed',
  otherNames: (names: string) => `Also named elsewhere: ${names}`,
  note: 'Note',
  noteExample: 'Gap in her left eyebrow',
  nameless: 'No name yet',
  whoIsThis: 'Who is this?',
  toName: (count: number) => `${plural(count, 'picture')} still ${count === 1 ? 'needs' : 'need'} a name.`,
  giveNames: 'Give names',
  skip: 'Skip',
  noName: 'Type a name.',
  tooLong: (limit: number) => `That is too long: ${limit} characters at most.`,
  picture: (number: number) => `Picture ${number}`,
  removePicture: 'Remove picture',
  someoneElse: 'Someone else',
  removePerson: 'Remove person',
  removePersonNote: (name: string) => `“${name}” leaves the set, with their pictures and note.`,
  namesake: (name: string) => `The set already has someone called “${name}”. Is this the same person?`,
  samePerson: 'Same person',
  otherPerson: 'Another person',
};
