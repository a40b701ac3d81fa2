export const en = {
  puzzlesDone: 'Puzzles done',
  everyStar: 'Every star!',
  done: 'All done. There is a new one each day.',
  streak: (days: number) => `${days}-day streak`,
  offer: (part: string) => `The ${part} is there, if you like.`,
  badStage: (text: string, stages: string) => `There is no daily called “${text}”. Choose one of ${stages}.`,
  badDate: (text: string) => `“${text}” is not a date. Write it as 2026-03-08.`,
  badPart: (text: string, parts: number) => `The daily has parts 1 to ${parts}, and no part “${text}”.`,
  futureDate: 'That daily is not out yet.',
};
