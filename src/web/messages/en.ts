import { plural } from '../../i18n/format.ts';

export const en = {
  tagline: 'Small games for a spare minute.',
  home: 'Home',
  noSuchPage: (path: string) => `Zihin has no page called “${path}”.`,
  newGame: 'New game',
  needsScript: 'Zihin needs JavaScript.',
  tooOld: (browsers: string) =>
    `This browser is too old for Zihin. It needs one of these, or later: ${browsers}.`,
  crashTitle: 'Something went wrong',
  crash: 'This screen ran into a fault. Your saved rounds are safe.',
  crashDetails: 'Technical details',
  tryAgain: 'Try again',
  updateReady: 'A new version of Zihin is ready.',

  todaysDaily: 'Today’s daily',
  dailyBlurb: 'Five puzzles and one Recall run, the same for everyone.',
  dailyOf: (date: string) => `Daily of ${date}`,
  goOn: 'Continue',
  newDaily: 'A new daily is ready.',
  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dailyParts: 'The day’s parts',

  progress: 'Progress',
  overview: 'Overview',
  noSuchRound: 'That round is not in this device’s history.',
  noProgress: 'Finish a round, and your bests, charts and past rounds will appear here.',
  bests: 'Personal bests',
  roundCount: (count: number) => plural(count, 'round'),
  pastRounds: 'Past rounds',

  settings: 'Settings',
  language: 'Language',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  shortcuts: 'Single-key shortcuts',
  players: 'Players',
  playersNote: 'Sharing this device? Each player has their own history, rating, daily and settings.',
  addPlayer: 'Add player',
  rename: (name: string) => `Rename ${name}`,
  remove: (name: string) => `Remove ${name}`,
  removeAction: 'Remove',
  removeNote:
    'Their history, rating, streak and settings will be removed from this device, for good. Their scores stay on the leaderboard.',
  backUpFirst: 'Save a backup first',
  playing: 'Playing:',
  whoIsWho: 'Who is who?',
  whoIsWhoNote:
    'Zihin cannot tell whether someone in this backup already plays here. Two players who are joined cannot be parted again.',
  guestIs: (name: string) => `“${name}” in the backup is`,
  unnamedGuestIs: 'The backup’s unnamed player is',
  someoneNew: 'Someone new',
  playerGone: 'This tab’s player is no longer on this device.',
  unsavedGoes: 'Some rounds or pictures are not saved on this device. A change of player loses them.',
  changeAnyway: 'Change anyway',
  whoPlays: 'Who is playing?',
  data: 'Your data',
  dataNote:
    'This device holds the only copy. A backup carries everything to another browser or the terminal.',
  exportBackup: 'Export backup',
  importBackup: 'Import backup',
  exportCsv: 'Export CSV',
  working: 'Working…',
  notDone: (cause: string) => `That did not work: ${cause}.`,
  persistent: 'Storage is persistent: this browser has promised to keep your data.',
  notPersistent:
    'Storage is not persistent: this browser may clear your data if space runs low or you stay away.',
  noBackup: 'No backup has been made here yet.',
  lastBackup: (date: string) => `Last backup: ${date}.`,
  reminder: 'This browser may clear your history, and much of it is in no backup.',
  notErased: (what: string) =>
    `Everything within reach was erased. Storage would not open for ${what}, so anything kept there is still on this device.`,
  unerased: { values: 'scores, settings and saved rounds', records: 'the history and pictures' },
  erase: 'Erase everything',
  eraseNote:
    'The history, scores, name and settings of every player, and all pictures, will be removed from this device. This cannot be undone.',

  guides: [
    {
      title: 'The daily and your streak',
      points: [
        'Each day has five puzzles with no clock and one Recall run, the same for everyone. Play them in any order; the first result of each stands.',
        'Your streak counts the days in a row on which you played that day’s daily. One finished part is enough.',
        'The calendar opens earlier days. They earn stars, but add nothing to the streak.',
      ],
    },
    {
      title: 'Practice and your rating',
      points: [
        'Practice deals puzzles at your level. One that you miss, or solve with a hint, returns after 1 day, then 3, then every 7, until you solve it unaided.',
        'Your rating starts at 1400. In Classic and Relaxed, the daily and Practice too, it rises with an exact hit that had no hint, and falls otherwise. A harder puzzle earns more and costs less.',
        'Only a first attempt counts. A deal that you have met before, or whose answer you were shown, is marked Practice, and moves neither your rating nor the leaderboard.',
      ],
    },
  ],
  about: 'About',
  privacy: 'No account, no server, no tracking. What you play stays on this device.',
  artCredit: 'Faces: Twemoji, by Twitter, Inc. and other contributors, simplified, under',
  otherCredits:
    'Face names: Unicode CLDR. Icons: Lucide. Typeface: Besley. Zihin is free software under the MIT licence.',
  licences: 'Licences',
};
