import { expect, test } from 'vitest';
import { EMPTY_ENTRY, readEntry, withText } from '../../../people/lists/entry.ts';
import { listOf, playersOf } from './players.ts';

function read(text: string) {
  const entry = withText(EMPTY_ENTRY, text);
  return playersOf(readEntry(entry), entry.text);
}

test.each([
  [['Adi', '5-A', '6-A', '3 Musketeers', '7B', '2', '<b>Ali</b>', '=1+1', 'Total Recall', '@home']],
  [['Students', 'Teachers']],
  [['Teachers', 'Students', 'Parents']],
  [['Class 5', 'Class 6', 'Class 7']],
  [['Boys', 'Girls']],
  [['Ali, Ayşe, Can', 'Reds', 'Blues']],
  [['"Ace" Ali', 'Ece & Can', 'No Name']],
])('the teams %j stay as they are typed', (teams) => {
  expect(read(teams.join('\n')).value).toEqual(teams);
});

test.each([
  [Array.from({ length: 41 }, (_, index) => `P${index}`).join('\n'), /41 names, and a match takes 40/],
  ['Ali\nAyşe\nALİ', /Two players are called “ALİ”/],
  ['Ali, Ayşe, Can', /line of its own/],
  ['Ali, Can', /line of its own/],
  ['Ali\tAyşe\tCan', /line of its own/],
  ['Ali\tKaya\nAyşe\tDemir', /Tap the columns/],
  [`Ali\n${'x'.repeat(41)}`, /longer than 40/],
])('%j is refused', (text, message) => {
  expect(read(text).reason).toMatch(message);
});

test('a picture set gives those of its people who have names', () => {
  const people = ['', 'King, Ada', 'Işık Öz', '王芳'].map((name) => ({ name }));
  expect(read(listOf({ people })).value).toEqual(['Ada King', 'Işık Öz', '王芳']);
});
