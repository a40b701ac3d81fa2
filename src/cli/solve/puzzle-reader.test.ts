import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import type { Puzzle } from './puzzle.ts';
import { PuzzleReader } from './puzzle-reader.ts';

const PUZZLE = { numbers: [25, 50, 3], target: 952 };

function read(text: string): { puzzles: Puzzle[]; warnings: string[] } {
  const warnings: string[] = [];
  const reader = new PuzzleReader((warning) => warnings.push(warning));
  return { puzzles: text.split('\n').flatMap((line) => reader.read(line) ?? []), warnings };
}

describe('the same puzzle, as people write it', () => {
  test.each([
    '25,50,3,952',
    '25; 50; 3; 952;;',
    '25\t50\t3\t952',
    '  25   50 3 952 ',
    '25 50 3,952',
    '25,50,3;952',
    '"25,50,3",952',
    '"25", "50", "3", "952"',
    '25.0,50.0,3.0,952.0',
    '25,00;50,00;3,00;952,00',
    '25,50,3,,,952',
    '25 50 3 → 952',
    '[25, 50, 3] -> 952',
    '25,50,3=952',
    '２５，５０，３，９５２',
    'Puzzles for week 12\n\n,,,\n# easy ones\n25,50,3,952',
    'Exported 2026-01-05, by Ada\n25,50,3,952',
    'Numbers and target\n25 50 3 952',
    'sep=;\nn1;n2;n3;Target\n25;50;3;952',
    'Target practice,,,\nTarget,Tile 1,Tile 2,Tile 3\n952,25,50,3',
    'target a b c\n952 25 50 3',
    'target,first,second,third\n952,25,50,3',
    'target,1,2,3\n952,25,50,3',
    'target,numbers\n952,25,50,3',
    'numbers,target\n25,50,3,952',
    '#,numbers,goal,notes\n7,"25, 50, 3",952,"hard, 2 ways"',
    ',a,b,c,target\n0,25,50,3,952',
    'HEDEF;SAYI 1;Sayı 2;Sayı 3\n952;25;50;3',
    '序号,目标数,数字1,数字2,数字3\n1,952,25,50,3',
    '| target | tiles |\n| --- | --- |\n| 952 | 25 50 3 |',
  ])('%j', (text) => {
    expect(read(text)).toEqual({ puzzles: [PUZZLE], warnings: [] });
  });
});

test('a later header replaces the first, as in files joined together', () => {
  expect(read('a,b,c,target\n25,50,3,952\n\ufefftarget,a,b,c\n952,25,50,3').puzzles).toEqual([
    PUZZLE,
    PUZZLE,
  ]);
});

test('says what it assumed about a header', () => {
  expect(read('id,a,b,c,score,result\n1,25,50,3,10,952')).toEqual({
    puzzles: [PUZZLE],
    warnings: [
      'No column is called “target”, so “result” is taken for it.',
      'The column “score” is ignored. If it holds tiles, call it “number”.',
    ],
  });
});

describe('a bad line is refused, never skipped or guessed at', () => {
  test.each([
    ['25,5O,3,952', '“5O”'],
    ['25,x,y,952', '“x”'],
    ['25, 50, target, 952', '“target”'],
    ['#DIV/0!,50,3,952', '“#DIV/0!”'],
    ['25,-50,3,952', '“-50”'],
    ['25;2,5;3;952', '“2,5”'],
    ['25;1 250;3;952', '“1 250”'],
    ['25,50,3,"1,250"', '“1,250”'],
    ['25,50,3,25.000', '“25.000”'],
    ['25,10000,3,952', 'from 1 to 9999'],
    ['25,50,3,0', 'from 1 to 999999'],
    ['1 2 3 4 5 6 7 8 9 952', 'There are 9 numbers; the limit is 8.'],
    ['952', 'at least one number and a target'],
    ['25,50,3,952\nthe end', '“the”'],
    ['a,b,c,target\nnone,yet', 'at least one number and a target'],
    ['a,b,c,target\n25,50,3', 'at least one number and a target'],
    ['a,b,c,target\n25,50,3,6,952', 'There are 5 values, but the header has 4 columns.'],
    ['numbers,target,notes\n25,50,3,952,', 'There are 4 values, but the header has 3 columns.'],
    ['25,\x1b[2J,3,952', '“\ufffd[2J”'],
  ])('%j', (text, reason) => {
    expect(() => read(text)).toThrow(reason);
  });
});

test('no text causes any other error', () => {
  const piece = fc.constantFrom(...'0159,;\t "|#=→-.\n\n', 'target', 'tiles', 'id', 'what');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    }),
    { numRuns: 2000 },
  );
});
