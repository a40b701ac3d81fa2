import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { formatPuzzle, readPuzzle, type Wanted } from '../puzzle.ts';
import { entriesIn } from './entries.ts';
import { BadFile } from './fields.ts';
import { puzzleReader } from './reader.ts';

const PUZZLE = { numbers: [25, 50, 3], target: 952 };

async function read(text: string, wanted: Wanted = {}) {
  const [puzzles, warnings] = [[], []];
  const fieldsOf = puzzleReader(wanted, (warning) => warnings.push(warning));
  for await (const batch of entriesIn([text.split('\n')], wanted)) {
    for (const fields of batch.flatMap((entry) => fieldsOf(entry, batch) ?? []))
      puzzles.push({ ...readPuzzle(fields.numbers, wanted.target ?? fields.target), answer: fields.answer });
  }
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
    '//,numbers,target\n1,25 50 3,952',
    'HEDEF;SAYI 1;Sayı 2;Sayı 3\n952;25;50;3',
    '序号,目标数,数字1,数字2,数字3\n1,952,25,50,3',
    '| target | tiles |\n| --- | --- |\n| 952 | 25 50 3 |',
    '25,50,3:952',
    '25 50 3 : 952',
    '"25","50","3:952"',
    '25 50 3 → 952,,,',
    '[25, 50, 3],952',
    '"(25, 50, 3)",952',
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
    '[{"nums": [25, 50, 3], "target": 952}]',
    '\n[\n {\n  "nums": [\n25,\n50,\n3],\n  "target": 952\n }\n]\n',
    '{\n "nums": [25, 50, 3],\n "target": 952,\n "turns": [{"role": "user"}]\n}',
    '{"config": {"numbers": 3, "target": 24}, "tags": ["a"], "rows": [{"nums": [25, 50, 3], "target": 952}]}',
    '```json\n[\n {\n  "nums": [25, 50, 3],\n  "target": 952\n }\n]\n```\n',
    '// Week 3\n{\n // Hard\n "nums": [25, 50, 3],\n "target": 952\n}',
    '{"model": "m",\n"rows": [{"task": {"nums": [25, 50, 3], "target": 952}}]}',
    '{"turns": [{"truth": {"numbers": [25, 50, 3], "target": 952}}]}',
    'B1,B2,K1,Hedef\n25,50,3,952',
    '# numbers target\n25 50 3 952',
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
  ])('%#', async (text) => {
    expect(await read(text), text).toEqual({ puzzles: [PUZZLE], warnings: [] });
  });
});

test('a later header replaces the first, as in files joined together', async () => {
  expect((await read('a,b,c,target\n25,50,3,952\n\ufefftarget,a,b,c\n952,25,50,3')).puzzles).toEqual([
    PUZZLE,
    PUZZLE,
  ]);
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
    ['{"seed": 5, "size": 3, "target": 24}', '--numbers-field'],
    ['R1: 25, 50, 3. Target: 9.52', '“9.52”'],
    ['25 50 3 → 1,250', '“1,250”'],
    ['R1: 25, 50, 3. Target: 1,250', '“1,250”'],
    ['Club,25,50,3,6;952;yes', '“Club,25,50,3,6”'],
    ['[\n  {\n', 'neither one whole JSON document'],
    ['Numbers: 25 50 3 9\nTarget: 952', 'at least one number and a target'],
    ['952: 25 50 3', '“952:”'],
    ['Club;25,50,3;none;952', '“none”'],
    ['{"nums": [25, 2.5], "target": 952}', '“2.5”'],
    ['{"nums": [25, null, 3], "target": 952}', '“null”'],
    ['{"nums": [25, 50, 3]}', '--target-field'],
    ['{"nums": [25, 50, 3], "target": 952', 'not one whole JSON object'],
    [
      '{"a": [{"nums": [3], "target": 3}], "b": [{"nums": [4], "target": 4}]}',
      'several lists of records: “a”, “b”',
    ],
    ['[{"nums": [3], "target": 3}, 7]', 'not one whole JSON object'],
    ['{"nums": [[25, 50], [3, 4]], "target": 952}', '“nums” holds other fields or lists'],
    ['#25,50,3,952', '“#25”'],
    ['// 25 4 8 108\n25 50 3 952', '“//”'],
    ['```{"nums":[25,4,8],"target":108}```\n{"nums": [25, 50, 3], "target": 952}', '108}```'],
    ['[\n{"nums": [3], "target": 3}\n```{"nums": [4], "target": 4}```\n]', 'neither one whole JSON document'],
    ['Rank,Puzzles,Seconds\n1,2 3 4 12,1.48', 'give the target with --target'],
    ['Rank,Puzzles\n1,2 3 4 12', 'give the target with --target'],
    ['1 2 3 4 5 6 7 8 9 952', '1 to 8 numbers are needed, not 9.'],
    ['952', 'at least one number and a target'],
    ['25,50,3,952\nthe end', '“the”'],
    ['a,b,c,target\nnone,yet', 'at least one number and a target'],
    ['a,b,c,target\n25,50,3', 'at least one number and a target'],
    ['a,b,c,target\n25,50,3,6,952', 'There are 5 values, but only 4 columns.'],
    ['numbers,target,notes\n25,50,3,952,', 'There are 4 values, but only 3 columns.'],
    ['25,\x1b[2J,3,952', '“\ufffd[2J”'],
  ])('%j', async (text, reason) => {
    await expect(read(text)).rejects.toThrow(reason);
  });
});

test('no text causes any other error', async () => {
  const piece = fc.constantFrom(...'0159,;\t "|#=→-.\n\n', 'target', 'tiles', 'id', 'what');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 30 }), async (text) => {
      try {
        await read(text);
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

  test.each(SAMPLES)('%s', async (name, target, expected) => {
    const { puzzles, warnings } = await read(sample(name), { target });
    expect([puzzles.map(formatPuzzle), warnings]).toEqual([expected, []]);
  });

  test.each(SAMPLES.filter(([name]) => name !== 'tasks.jsonl'))(
    '%s, saved by a spreadsheet',
    async (name, target) => {
      const rows = Papa.parse(sample(name), { delimiter: name === 'labelled.txt' ? ';' : ',' }).data;
      for (const delimiter of [',', ';', '\t']) {
        for (const quotes of [false, true]) {
          const padded = rows.map((row) => [...row, '', '']);
          const saved = Papa.unparse(padded, { delimiter, quotes, newline: '\n' });
          expect(await read(saved, { target }), saved).toEqual(await read(sample(name), { target }));
        }
      }
    },
  );

  test('tiles alone are read as they always were, with one warning', async () => {
    const { puzzles, warnings } = await read(sample('selections.txt').repeat(10));
    expect(puzzles[2]).toEqual({ numbers: [3, 6, 25, 50, 75], target: 100 });
    expect(warnings).toEqual([expect.stringContaining('--target')]);
    expect((await read('1,2,4,7,9,25\n1,2,4,7,9,250')).warnings).toEqual([]);
  });

  test('hands without --target are refused, with the way forward', async () => {
    await expect(read(sample('hands.csv'))).rejects.toThrow('--target');
  });
});

test.each([
  'n,numbers,target\n3,25 50 3,952',
  'Large,Small,Numbers,Target\n2,5,25 50 3,952',
  'Number,Tiles,Target\n1,25 50 3,952',
  '数字,目标,分数\n25 50 3,952,10',
  'id,a,b,c,score,target\n1,25,50,3,10,952',
  '{"tiles": 3, "nums": [25, 50, 3], "target": 952, "best": {"numbers": [25], "target": 25}}',
])('%j has columns that are not the puzzle’s', async (text) => {
  expect(await read(text)).toEqual({ puzzles: [PUZZLE], warnings: [] });
});

test.each([
  ['1,25 50 3,952', '--numbers-field', { numbersField: '2', targetField: '3' }],
  ['25 50 3,952,10', '“25 50 3”, “952”, “10”', { numbersField: '1', targetField: '2' }],
  ['Club,1,25 50 3,952', '--target-field', { numbersField: '3', targetField: '4' }],
  ['Club,25 50 3,952,4', '--target-field', { numbersField: '2', targetField: '3' }],
  ['draw,target\n25 50 3,952', '--numbers-field', { numbersField: 'Draw' }],
  ['N1,N2,N3,Target,C1\n25,50,3,952,950', 'More than one', { numbersField: 'N1,N2,N3' }],
  [
    'Number,Tile 1,Tile 2,Tile 3,Target\n1,25,50,3,952',
    'More than one',
    { numbersField: 'tile 1, tile 2, tile 3' },
  ],
  ['left,middle,right,target\n25,50,3,952', '“left”, “middle”', { numbersField: 'left,middle,right' }],
  ['target one two three\n952 25 50 3', '--numbers-field', { numbersField: 'one,two,three' }],
  ['numbers,Result,Solution\n25 50 3,952,none', '--target-field', { targetField: 'result' }],
  ['a,b,c,aim,score\n25,50,3,952,', '--target-field', { targetField: 'aim' }],
  ['a b c aim score\n25 50 3 952 10', '--target-field', { targetField: 'aim' }],
  ['id;tiles;aim\n1;25;50;3;952', '--target-field', { targetField: 'aim' }],
  ['a,b,c,d\n25,50,3,952', '--target-field', { targetField: 'd' }],
  ['numbers,target,goal\n25 50 3,7,952', 'More than one', { targetField: 'goal' }],
  ['puzzle,draw,target\n7,25 50 3,952', '--numbers-field', { numbersField: 'draw' }],
  ['{"input": [25, 50, 3], "f1": 1, "target": 952}', '--numbers-field', { numbersField: 'input' }],
  ['{"nums": [25, 50, 3], "tiles": [1, 2], "target": 952}', 'More than one', { numbersField: 'nums' }],
  [
    '{"nums": [25, 50, 3], "p": {"target": 1}, "q": {"target": 952}}',
    '“q.target”',
    { targetField: 'q.target' },
  ],
  ['{"truth": [[25, 50, 3], 952]}', '“truth”', { numbersField: 'truth.0', targetField: 'truth.1' }],
])('%j stops, until flags say which column is which', async (text, reason, flags) => {
  await expect(read(text)).rejects.toThrow(BadFile);
  await expect(read(text)).rejects.toThrow(reason);
  expect(await read(text, flags)).toEqual({ puzzles: [PUZZLE], warnings: [] });
});

test('a flag that names no column stops, and lists those that there are', async () => {
  await expect(read('numbers,target\n25 50 3,952', { targetField: 'aim' })).rejects.toThrow(
    '--target-field names “aim”, which is not there. The columns are “numbers”, “target”.',
  );
});

test('a quote that is never closed hides no puzzle', async () => {
  const text =
    'numbers,target,notes\n25 50 3,952,"hard\n25 50 3,952,\n25 50 3,952,"two\nlines"\n25 50 3,952,"so';
  expect((await read(text)).puzzles).toEqual([PUZZLE, PUZZLE, PUZZLE, PUZZLE]);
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
  ])('%j is all numbers', async (text) => {
    expect(await read(text, { target: '952' })).toEqual({ puzzles: [PUZZLE], warnings: [] });
  });

  test.each(['a,b,goal\n25,50,3', '25 50 → 3', 'R1: 25 50 3. Target: 9', '{"nums": [25], "target": 3}'])(
    '%j has a target too many',
    async (text) => {
      await expect(read(text, { target: '952' })).rejects.toThrow('Leave out --target');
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
  ])('%j', async (text, answer) => {
    expect(await read(text, { needsAnswer: true })).toEqual({
      puzzles: [{ ...PUZZLE, answer }],
      warnings: [],
    });
  });

  test.each([
    ['numbers,target,solution\n25 50 3,952,25*3', 'No column'],
    ['numbers,target,expression,pupil\n25 50 3,952,25*3,25', 'No column'],
    ['numbers,target,answer,response\n25 50 3,952,25*3,25', 'More than one'],
    ['{"nums": [25, 50, 3], "target": 952, "answer": "25*3", "run": {"completion": "25"}}', 'More than one'],
    ['{"nums": [25, 50, 3], "target": 952, "answer": "25*3", "response": {"text": "25"}}', 'More than one'],
    ['25 50 3,952,25*3', 'No header'],
  ])('in %j, what may be a key is not marked', async (text, reason) => {
    await expect(read(text, { needsAnswer: true })).rejects.toThrow(new RegExp(`${reason}.*--answer-field`));
  });

  test('a reply that is a list of messages needs its path', async () => {
    const text = '{"nums": [25, 50, 3], "target": 952, "completion": [{"content": "25*3"}]}';
    await expect(read(text, { needsAnswer: true })).rejects.toThrow('“completion” holds other fields');
    const { puzzles } = await read(text, { needsAnswer: true, answerField: 'completion.0.content' });
    expect(puzzles).toEqual([{ ...PUZZLE, answer: '25*3' }]);
  });

  test('any reply comes through a table as it was written', async () => {
    const piece = fc.constantFrom(...'",;|\t\n#{[，7 ', 'target', '25 50 3');
    const reply = fc.string({ unit: piece, maxLength: 12 }).map((text) => `Well${text}.`);
    const replies = fc.array(
      fc.oneof(
        reply,
        reply.map((text) => `# ${text}`),
      ),
      { minLength: 1, maxLength: 4 },
    );
    await fc.assert(
      fc.asyncProperty(
        replies,
        fc.constantFrom(',', ';', '\t'),
        fc.boolean(),
        async (answers, delimiter, isFirst) => {
          const rows = [
            ['numbers', 'target', 'response'],
            ...answers.map((answer) => ['25 50 3', 952, answer]),
          ];
          const text = Papa.unparse(isFirst ? rows.map((row) => row.reverse()) : rows, {
            delimiter,
            newline: '\n',
          });
          const { puzzles } = await read(text, { needsAnswer: true });
          expect(puzzles).toEqual(answers.map((answer) => ({ ...PUZZLE, answer })));
        },
      ),
      { numRuns: 300 },
    );
  });
});
