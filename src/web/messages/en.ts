import { plural } from '../../i18n/format.ts';

export const en = {
  tagline: 'Two small games for a spare minute.',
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
  update: 'Update',

  todaysDaily: 'Today’s daily',
  dailyBlurb: 'Five puzzles and one Recall run, the same for everyone.',
  dailyDone: 'All done. There is a new one each day.',
  goOn: 'Continue',
  streak: (days: number) => `${days}-day streak`,
  newDaily: 'A new daily is ready.',
  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  badDate: (text: string) => `“${text}” is not a date. Write it as 2026-03-08.`,
  dailyParts: 'The day’s parts',
  badPart: (text: string, parts: number) => `The daily has parts 1 to ${parts}, and no part “${text}”.`,
  futureDate: 'That daily is not out yet.',

  progress: 'Progress',
  overview: 'Overview',
  noSuchRound: 'That round is not in this device’s history.',
  noProgress: 'Finish a round, and your bests, charts and past rounds will appear here.',
  bests: 'Personal bests',
  roundCount: (count: number) => plural(count, 'round'),
  pastRounds: 'Past rounds',
  showMore: 'Show more',

  settings: 'Settings',
  language: 'Language',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  shortcuts: 'Single-key shortcuts',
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
    'Your history, scores, name, settings and pictures will be removed from this device. This cannot be undone.',

  about: 'About',
  privacy: 'No account, no server, no tracking. What you play stays on this device.',
  artCredit: 'Faces: Twemoji, by Twitter, Inc. and other contributors, simplified, under',
  otherCredits:
    'Face names: Unicode CLDR. Icons: Lucide. Typeface: Besley. Zihin is free software under the MIT licence.',
  licences: 'Licences',
};
