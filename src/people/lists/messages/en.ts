import { plural } from '../../../i18n/format.ts';

export const en = {
  list: 'Class list',
  listHint: 'One name a line, or paste from a spreadsheet.',
  chooseFile: 'Choose a list file',
  nameCount: (count: number, names: string) => `${plural(count, 'name')}: ${names}`,
  whichColumns: 'Which columns hold the name? Tap them in the order in which it is said.',
  problems: {
    columns: 'Tap the columns that hold the name first.',
    oneRow: 'Put each name on a line of its own.',
    noNames: 'There are no names here. Paste or choose a list that has a column of names.',
  },

  empty: 'That file is empty. Choose another, or paste the names.',
  damaged: 'That file is damaged. Save it again as .xlsx or CSV, or paste the names.',
  notAList: 'That file is not a list that Zihin can read. Save it as .xlsx or CSV, or paste the names.',
  lockedOrOld:
    'That file has a password, or is an old .xls. Save it as .xlsx with no password, or paste the names.',
  tooLarge: 'That file is too large for a class list. Copy the class’s rows, and paste them.',
  severalSheets: (sheets: string) =>
    `Several sheets could be the class, such as ${sheets}. Copy the rows of the one you want, and paste them.`,
};
