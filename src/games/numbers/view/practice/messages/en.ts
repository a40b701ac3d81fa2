import { plural } from '../../../../../i18n/format.ts';

export const en = {
  due: 'To solve again',
  dueCount: (count: number) => `${plural(count, 'puzzle')} ${count === 1 ? 'is' : 'are'} due`,
  why: { missed: 'Missed', hinted: 'Solved with a hint' },
  andMore: (count: number) => `And ${count} more`,
  noneDue: 'Nothing is due. A puzzle that you miss comes back here the next day.',
  playDue: (count: number) => `Play ${count === 1 ? 'the due puzzle' : `${count} due puzzles`}`,
  ideas: 'Ideas',
  mastered: (count: number, total: number) => `${count} of ${total} mastered`,
  rule: 'An idea is mastered while you have solved four of its last five puzzles unaided.',
  stages: { new: 'New', learning: 'Being learnt', mastered: 'Mastered' },
  learnNew: (idea: string) => `New lesson: ${idea}`,
  workOn: (idea: string) => `Work on: ${idea}`,
  atYourLevel: 'Practise at your level',
  forFullGame: 'The lessons are for the full game, which Settings can switch to.',
  lessonDone: 'Lesson complete',
  skipped: (count: number) => `${plural(count, 'puzzle')} skipped`,
  nowMastered: 'You have mastered this idea.',
  notYet: 'Four of five will master it, and the course has more whenever you like.',
  toCourse: 'Back to the course',
};
