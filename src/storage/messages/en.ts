import { plural } from '../../i18n/format.ts';

export const en = {
  problems: {
    unavailable: 'Saving is not available here. You can play, but new rounds will not be kept.',
    full: 'Storage is full. You can play, but new rounds may not be kept.',
    damaged: 'Some saved data is damaged. It has been set aside, and the rest is fine.',
    unknown: 'Some data was saved by a newer Zihin. It is left untouched; update to open it.',
  },
  exported: (rounds: number) => `Exported ${plural(rounds, 'round')}.`,
  exportedPart: (rounds: number) =>
    `Some of your data could not be read. This file has only the ${plural(rounds, 'round')} that could be; keep your earlier backups, and export again later.`,
  holdsPictures: (sets: number) =>
    `The file holds the pictures and names of ${plural(sets, 'set')}, so keep it private.`,
  unreadable: 'Your data could not be read, so nothing was exported. Try again later.',
  beyondLimits: (megabytes: string, records: string) =>
    `A backup holds at most ${megabytes} MB and ${records} records, and there is more here. Nothing was exported.`,
  tooManyRecords: (limit: string) => `The file has more than ${limit} records.`,
  tooLarge: (limit: string) => `The file is larger than ${limit} MB.`,
  empty: 'The file is empty.',
  encoding: 'The file is not text in UTF-8 or UTF-16. If it is a backup, save it again as UTF-8.',
  broken: 'The file is cut short or is not valid JSON.',
  foreign: 'The file is not a Zihin backup.',
  newer: 'The backup was made by a newer Zihin. Update Zihin to import it.',
  unreadHere: 'What is stored here could not be read, so the backup cannot be merged with it.',
  badPart: (where: string) => `The backup is damaged at “${where}”.`,
  unchanged: 'Nothing was changed.',
  imported: (added: number, known: number, merged: string) =>
    `Imported ${plural(added, 'new round')} (${known} already here); merged ${merged}.`,
  sets: (count: number) => plural(count, 'picture set'),
  setAside: (count: number) =>
    `${plural(count, 'record')} could not be used, and ${count === 1 ? 'was' : 'were'} set aside.`,
  wasIncomplete: 'When this backup was made, some data could not be read, so it may lack something.',
  stopped: (cause: string) => `The import stopped partway: ${cause}.`,
  importAgain: 'Import the file again to add the rest.',
  causes: {
    unavailable: 'storage is not available',
    full: 'storage is full',
    damaged: 'storage is damaged',
    unknown: 'storage belongs to a newer Zihin',
  },
  player: (number: number) => `Player ${number}`,
  noName: 'Type a name.',
  longName: (limit: number) => `A name has ${limit} characters at most.`,
  noSuchPlayer: (number: string, count: number) => `There is no player ${number}. The last is #${count}.`,
  namesakes: (name: string, numbers: string) =>
    `More than one player is called “${name}”: ${numbers}. Give the number instead.`,
  takenName: (name: string) => `There is already a player called “${name}”.`,
  tooManyPlayers: (limit: number) => `A device has ${limit} players at most.`,
  notAdded: 'The player could not be saved, and was not added.',
  playerJoined: (name: string) => `“${name}” was here twice, and is now one player.`,
  playersAdded: (names: string) => `New on this device: ${names}.`,
};
