import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { formatPuzzle, readPuzzle } from '../puzzle.ts';
import { PuzzleReader } from './reader.ts';
import { Records } from './records.ts';

const PUZZLE = { numbers: [25, 50, 3], target: 952 };

function read(text: string, { target = undefined as string | undefined, needsAnswer = false } = {}) {
  const warnings: string[] = [];
  const reader = new PuzzleReader({
    targetGiven: !!target,
    needsAnswer,
    warn: (warning) => warnings.push(warning),
  });
  const records = new Records();
  const puzzles = [...records.add(text.split('\n')), ...records.end()]
    .flatMap((record) => reader.read(record.text) ?? [])
    .map((fields) => ({ ...readPuzzle(fields.numbers, target ?? fields.target), answer: fields.answer }));
  reader.end();
  return { puzzles, warnings };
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
    '25,50,3:952',
    '25 50 3 : 952',
    '"25","50","3:952"',
    '25 50 3 → 952,,,',
    '[25, 50, 3],952',
    '"(25, 50, 3)",952',
    'numbers,target\n25 50 3 -> 952',
    'numbers,target\n25,50,3;952',
    'Printed at\n12:30\n25,50,3,952',
    '"Club;2026-03-02;25,50,3;952;yes"',
    'numbers,target,notes\n25 50 3,952,"two\nlines"\r',
    'Find the target number\n25,50,3,952',
    'Numbers and target\n[25, 50, 3];952',
    'Week 3, 20 puzzles, target 100,,,\n25,50,3,952',
    'Use 25, 50, 75, 100 once only;;;\nnumbers;target\n25 50 3;952',
    '1. 25, 50, 3. Target: 952',
    '- 25 50 3 → 952',
    'Target 952: 25 50 3',
    'Sayılar: 25, 50, 3 Hedef sayı: 952',
    'large,small,target\n25 50,3,952',
    'L1,L2,S1,target\n25,50,3,952',
    'Large,Numbers,Target\n25,"[50, 3]",952',
    'n1,n2,target\n"[25, 50]",3,952',
    'a,b,target,c\n25,50,952,3',
    'Tile A,Tile B,Tile C,Target\n25,50,3,952',
    `numbers,target,notes\n25 50 3,952,"${'Let me see: ""1 2 3"",6,\n'.repeat(600)}"`,
    '{"n": 3, "nums": [25, 50, 3], "numbers": [25, 50, 3], "target": 952, "f1": 1}',
    '{"input": [25, 50, 3], "target": 952}',
    'Puzzles\n25 50 3 952',
    'Target 100 by Friday\n25 50 3 952',
    'R03: 25, 50, 3. Target: 952.',
    'Round 6: 25;50;3. TARGET 952',
    'Target: 952, numbers: 25 50 3',
    'Round 1: Numbers: 25 50 3, goal = 952',
    '第1题：25，50，3。目标：952。',
    'Monday: 25 50 3 → 952',
    '#1: 25 50 3 952',
    '#1,25 50 3,952',
    'Club;2026-03-02;Round1;25,50,3;952;yes',
    'Club,02/03/2026,"25,50,3",952,yes,25*(50-3)',
    'id,numbers,target\n#A1,25 50 3,952\n# the rest, 2, are to come\n#todo,more',
    'numbers,target,notes\n25 50 3,952,groups 1;2|3',
    'notes,numbers,target\n"try\n1,2 3 4,5\n\n""this""",25 50 3,952',
    'numbers,target,notes\n25 50 3,952,the 5" tiles',
    'target,nums,solved\n952,"[25 50  3]",True',
    'Hand,Goal,Solution\n25 50 3,952,none',
    '{"nums": [25, 50, 3], "target": 952}',
    '{"id": 7, "Target": "952", "tiles": "25 50 3", "meta": {"seed": 1}, "ok": true}',
    '{"large": [25, 50], "small": [3], "target": 952.0}',
    '[\n  {"numbers": [25, 50, 3], "target": 952},\n]',
    '"{""numbers"": [25, 50, 3], ""target"": 952}"',
  ])('%#', (text) => {
    expect(read(text), text).toEqual({ puzzles: [PUZZLE], warnings: [] });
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
      'The column “score” is ignored. If it holds tiles, call all their columns n1, n2 and so on.',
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
    ['Round 1: 25, 5O, 3. Target: 952.', '“5O”'],
    ['Round 1: 25, x, 3. Target: 952.', '“Round”'],
    ['{"seed": 5, "size": 3, "target": 24}', 'no field called “numbers”'],
    ['R1: 25, 50, 3. Target: 9.52', '“9.52”'],
    ['R1: 25, 50, 3. Target: 1,250', '“1,250”'],
    ['Club,25,50,3,6;952;yes', '“Club,25,50,3,6”'],
    ['[\n  {\n', 'one object on each line'],
    ['Numbers: 25 50 3 9\nTarget: 952', 'at least one number and a target'],
    ['952: 25 50 3', '“952:”'],
    ['Club;25,50,3;none;952', '“none”'],
    ['{"nums": [25, 2.5], "target": 952}', '“2.5”'],
    ['{"nums": [25, null, 3], "target": 952}', '“null”'],
    ['{"nums": [25, 50, 3]}', 'at least one number and a target'],
    ['{"nums": [25, 50, 3], "target": 952', 'not one whole JSON object'],
    ['[{"nums": [3], "target": 3}, {"nums": [4], "target": 4}]', 'one object on each line'],
    ['Rank,Puzzles,Seconds\n1,2 3 4 12,1.48', 'give the target with --target'],
    ['Rank,Puzzles\n1,2 3 4 12', 'give the target with --target'],
    ['1 2 3 4 5 6 7 8 9 952', '1 to 8 numbers are needed, not 9.'],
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

describe('real files', () => {
  const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
  const TWO = ['25 4 7 3 2 9 → 107', '50 6 3 1 8 8 → 309'];
  const SAMPLES = [
    ['colon.txt', undefined, TWO],
    ['recap.txt', undefined, TWO],
    ['labelled.txt', undefined, TWO],
    ['notes.csv', undefined, [...TWO, '75 2 5 1 9 4 → 155']],
    ['tasks.jsonl', undefined, ['44 19 36 → 99', '4 7 3 2 9 25 → 107']],
    ['hands.csv', '24', ['2 3 4 12 → 24', '1 2 6 9 → 24', '4 4 7 9 → 24']],
    ['selections.txt', '81', ['1 1 2 2 3 3 → 81', '1 2 4 7 9 25 → 81', '3 6 25 50 75 100 → 81']],
  ] as const;

  test.each(SAMPLES)('%s', (name, target, expected) => {
    const { puzzles, warnings } = read(sample(name), { target });
    expect([puzzles.map(formatPuzzle), warnings]).toEqual([expected, []]);
  });

  test.each(SAMPLES.filter(([name]) => name !== 'tasks.jsonl'))(
    '%s, saved by a spreadsheet',
    (name, target) => {
      const rows = Papa.parse(sample(name), { delimiter: name === 'labelled.txt' ? ';' : ',' }).data;
      for (const delimiter of [',', ';', '\t']) {
        for (const quotes of [false, true]) {
          const padded = rows.map((row) => [...row, '', '']);
          const saved = Papa.unparse(padded, { delimiter, quotes, newline: '\n' });
          expect(read(saved, { target }), saved).toEqual(read(sample(name), { target }));
        }
      }
    },
  );

  test('tiles alone are read as they always were, with one warning', () => {
    const { puzzles, warnings } = read(sample('selections.txt').repeat(10));
    expect(puzzles[2]).toEqual({ numbers: [3, 6, 25, 50, 75], target: 100 });
    expect(warnings).toEqual([expect.stringContaining('--target')]);
    expect(read('1,2,4,7,9,25\n1,2,4,7,9,250').warnings).toEqual([]);
  });

  test('hands without --target are refused, with the way forward', () => {
    expect(() => read(sample('hands.csv'))).toThrow('--target');
  });
});

test.each([
  ['1,25 50 3,952', [1, 25, 50, 3], 'If it is a label'],
  ['Club,1,25 50 3,952', [25, 50, 3], 'Only the list'],
  ['Club,25 50 3,952,4', [25, 50, 3], 'Only the list'],
  ['n,numbers,target\n3,25 50 3,952', [25, 50, 3], '“n” is ignored'],
  ['Large,Numbers,Target\n2,25 50 3,952', [25, 50, 3], '“Large” is ignored'],
  ['Number,Tiles,Target\n1,25 50 3,952', [25, 50, 3], '“Number” is ignored'],
  ['数字,目标,分数\n25 50 3,952,10', [25, 50, 3], '“分数” is ignored'],
  ['N1,N2,N3,Target,C1\n25,50,3,952,950', [25, 50, 3], '“C1” is ignored'],
  ['level,left,right,target\n25,50,3,952', [25, 50, 3], '“level”, “left”, “right” are taken'],
  ['numbers,Result,Solution\n25 50 3,952,none', [25, 50, 3], '“Result” is taken'],
  ['#25,50,3,100\n25,50,3,952', [25, 50, 3], 'start with # are skipped'],
  ['a,b,c,target\n#1,2,3,6\n25,50,3,952', [25, 50, 3], 'start with # are skipped'],
  ['a,b,c,answer\n25,50,3,952', [25, 50, 3], '“answer” is taken'],
])('%j could mean two things, and says which it took', (text, numbers, warning) => {
  expect(read(text)).toEqual({
    puzzles: [{ numbers, target: 952 }],
    warnings: [expect.stringContaining(warning)],
  });
});

test('a quote that is never closed hides no puzzle', () => {
  const text =
    'numbers,target,notes\n25 50 3,952,"hard\n25 50 3,952,\n25 50 3,952,"two\nlines"\n25 50 3,952,"so';
  expect(read(text).puzzles).toEqual([PUZZLE, PUZZLE, PUZZLE, PUZZLE]);
});

describe('with --target', () => {
  test.each([
    '25,50,3',
    '25 50,3',
    '"25,50,3"',
    'a,b,c\n25,50,3',
    '(25, 50, 3)',
    'Hands\n25 50 3',
    'id,numbers\n7,25,50,3',
    'Rank,Puzzles,Remark\n1,25 50 3',
    'Monday: 25 50 3',
    'easy;25,50,3;yes',
    '{"nums": [25, 50, 3]}',
  ])('%j is all numbers', (text) => {
    expect(read(text, { target: '952' })).toEqual({ puzzles: [PUZZLE], warnings: [] });
  });

  test.each(['a,b,goal\n25,50,3', '25 50 → 3', 'R1: 25 50 3. Target: 9', '{"nums": [25], "target": 3}'])(
    '%j has a target too many',
    (text) => {
      expect(() => read(text, { target: '952' })).toThrow('Leave out --target');
    },
  );
});

describe('answers', () => {
  test.each([
    ['numbers,target,answer\n25 50 3,952,25*3=75; 75+50', '25*3=75; 75+50'],
    ['Cevap;Hedef;a;b;c\n"25*3\n75+50";952;25;50;3', '25*3\n75+50'],
    ['solution,answer,numbers,target\n50,,25 50 3,952', ''],
    ['{"nums": [25, 50, 3], "target": 952, "answer": ["25*3", "75+50"]}', '25*3\n75+50'],
    ['{"numbers": [25, 50, 3], "target": 952, "expression": "25 * 3"}', '25 * 3'],
  ])('%j', (text, answer) => {
    expect(read(text, { needsAnswer: true })).toEqual({ puzzles: [{ ...PUZZLE, answer }], warnings: [] });
  });

  test('a reference solution is not marked in silence', () => {
    const [header, row] = ['numbers,target,solution', '\n25 50 3,952,25*3'];
    expect(read(header + row, { needsAnswer: true }).warnings).toEqual([
      expect.stringContaining('“solution”'),
    ]);
    expect(() => read(`${header},Student answer${row},25`, { needsAnswer: true })).toThrow(
      '“solution” or “Student answer”',
    );
  });

  test.each(['25 50 3,952,25*3', 'numbers,target,try\n25 50 3,952,25*3'])('%j names none', (text) => {
    expect(() => read(text, { needsAnswer: true })).toThrow('No column is called “answer”');
  });
});
