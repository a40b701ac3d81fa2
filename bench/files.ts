// The built command line, on files of four-number puzzles such as language models are trained on.

import { execSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../src/core/random.ts';
import { formatInAscii } from '../src/solver/expression/format.ts';
import { timeCommand } from './command.ts';
import { median, timed } from './harness.ts';
import { otherBuilds } from './other-builds.ts';
import { heading, report } from './report.ts';

const { grade: gradeReply, solve }: typeof import('../src/index.ts') = await import(
  pathToFileURL('dist/node/index.js').href
);

const LINES = 500_000;
const REPLIES = 100_000;
const TURNS = 5;

const random = seededRandom(1);
const draw = (count: number, max: number): number[] => Array.from({ length: count }, () => random(1, max));

async function run(args: string[], lines: number): ReturnType<typeof timeCommand> {
  const cost = await timeCommand(args);
  if (cost.lines !== lines) throw new Error(`${cost.lines} lines were printed, not ${lines}.`);
  return cost;
}

const tasks = Array.from({ length: LINES }, () => {
  const [nums, target] = [draw(4, 100), random(10, 100)];
  return { nums, target, answer: formatInAscii(solve(nums, target, { useAll: true })) };
});
const asJson = tasks.map((task) => `${JSON.stringify(task)}\n`).join('');
const asCsv = tasks.map(({ nums, target, answer }) => `${nums.join(' ')},${target},${answer}\n`).join('');

/** About as long as a small model's, with a false start for each line. */
const asReplies = tasks.slice(0, REPLIES).map(({ nums, target, answer }, id) => {
  const attempts = `Try **(${nums.join(' + ')})** → not ${target}, so let me try another order.\n`.repeat(8);
  return `${JSON.stringify({ id, numbers: nums, target, response: `${attempts}<answer>${answer}</answer>` })}\n`;
});

/** The median of the ratios of two times, which are taken in turns. */
async function compare(
  name: string,
  ours: () => unknown,
  theirs: () => unknown,
  goal: number,
): Promise<void> {
  const turns: [number, number][] = [];
  while (turns.length < TURNS) turns.push([await timed(ours), await timed(theirs)]);
  report('Zihin', median(turns.map(([own]) => own)) / 1000, 's');
  report(name, median(turns.map(([, other]) => other)) / 1000, 's');
  report('Ratio', median(turns.map(([own, other]) => own / other)), '', goal);
}

const folder = mkdtempSync(join(tmpdir(), 'zihin-bench-'));
try {
  const [jsonl, csv, longer] = [join(folder, 'a.jsonl'), join(folder, 'a.csv'), join(folder, 'b.jsonl')];
  writeFileSync(jsonl, asJson);
  writeFileSync(csv, `numbers,target,answer\n${asCsv}`);
  for (let copy = 0; copy < 10; copy++) appendFileSync(longer, asJson);

  heading('zihin check --file --json --use-all --fractions, 100,000 whole replies');
  const { PEER_CHECK: peer, REPLIES: replies = join(folder, 'replies.jsonl') } = process.env;
  writeFileSync(join(folder, 'replies.jsonl'), asReplies.join(''));
  const grade = () => run(['check', '--file', replies, '--json', '--use-all', '--fractions'], REPLIES);
  if (peer) await compare('Peer', grade, () => execSync(`${peer} "${replies}"`, { stdio: 'ignore' }), 0.5);
  else report('Zihin', (await grade()).seconds, 's');

  for (const { name, cli } of otherBuilds()) {
    heading('zihin solve --file --use-all, 500,000 puzzles');
    const args = ['solve', '--file', jsonl, '--use-all'];
    await compare(
      name,
      () => run(args, LINES),
      () => timeCommand(args, process.env, cli),
      0.5,
    );
  }

  for (const [command, goal] of [
    ['check', 10],
    ['solve', 15],
  ] as const) {
    heading(`zihin ${command} --file, 500,000 puzzles of four numbers from 1 to 100`);
    const plain = await run([command, '--file', jsonl, '--json'], LINES);
    report('JSON Lines, --json', plain.seconds, 's', goal);
    report('CSV', (await run([command, '--file', csv], LINES)).seconds, 's', goal);
    const all = await run([command, '--file', jsonl, '--json', '--use-all'], LINES);
    report('JSON Lines, --json --use-all', all.seconds, 's', goal);
    report('Peak memory', plain.megabytes, 'MB', 200);
    const tenTimes = await run([command, '--file', longer, '--json'], LINES * 10);
    report('The same, for ten times the lines', tenTimes.megabytes, 'MB', 200);
  }
} finally {
  rmSync(folder, { recursive: true });
}

heading('solve with fractions');
function millisecondsFor(numbers: number[], target: number, useAll: boolean): number {
  const start = performance.now();
  solve(numbers, target, { fractions: true, useAll });
  return performance.now() - start;
}
const hands = Array.from({ length: 5000 }, (_, index) => millisecondsFor(draw(4, 13), 24, index % 2 === 0));
report('Four cards to 24, mean', hands.reduce((sum, time) => sum + time) / hands.length, 'ms', 1);
const large = Array.from({ length: 2000 }, () => millisecondsFor(draw(4, 9999), random(1, 999_999), true));
report('Four numbers up to 9,999, mean', large.reduce((sum, time) => sum + time) / large.length, 'ms', 1);
const sixes = [[9973, 9967, 9949, 9941, 9931, 9929], ...Array.from({ length: 9 }, () => draw(6, 9999))];
const times = sixes.flatMap((six) => [false, true].map((useAll) => millisecondsFor(six, 999_983, useAll)));
report('Six numbers up to 9,999 to 999,983, slowest of 20', Math.max(...times) / 1000, 's', 2);

heading('grade');
const PIECES = [
  '(',
  ' ',
  '6+',
  '6+7\n',
  '**a',
  '<answer>',
  '</think>',
  '\\boxed{',
  '\\frac{1}{',
  'Answer: 6+7 ',
  '字1',
];
const awkward = PIECES.flatMap((piece) => ['', 'Answer: 6*7+9\n'].map((start) => start.padEnd(1e6, piece)));
const slowest = awkward.map((reply) => {
  const start = performance.now();
  gradeReply([6, 7, 9], 51, reply);
  return performance.now() - start;
});
report(
  `1,000,000 characters, slowest of ${awkward.length} awkward replies`,
  Math.max(...slowest),
  'ms',
  1000,
);
