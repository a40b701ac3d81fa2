import { TerminalSession } from '../scripts/terminal-session.ts';
import { stageDeals } from '../src/games/numbers/search/daily.ts';
import { solve } from '../src/index.ts';
import { formatInAscii } from '../src/solver/expression/format.ts';
import { expect } from './app.ts';
import { CLI, test } from './command.ts';

const DAY = '2026-03-08';

function playDaily(zihin, ...args) {
  const terminal = new TerminalSession(process.execPath, [CLI, 'play', 'daily', ...args], zihin.env);
  zihin.started.push(terminal.pty);
  return terminal;
}

test('a child’s stage is kept, and their daily ends in its total and share text', async ({ zihin }) => {
  const child = ['--player', 'Ece', '--date', DAY];
  const deals = stageDeals(DAY, 'starter');
  const terminal = playDaily(zihin, ...child, '--stage', 'starter');
  for (const { tiles, target } of deals) {
    await terminal.until(`Target ${target}`);
    terminal.pty.write(`=${formatInAscii(solve(tiles, target, { ops: ['+', '-'] }))}\rn`);
  }
  expect(await terminal.until('All done.')).toContain('★ 9/9');
  terminal.pty.write('q');
  const shared = `Zihin Starter ${DAY}\n★★★ ★★★ ★★★  9/9`;
  await terminal.until(shared);
  await terminal.exited;

  const run = (...args) => zihin.run('play', 'daily', '--plain', ...args);
  expect(run(...child).stdout).toContain(shared);
  expect(run(...child, '--part', '4').stderr).toContain('parts 1 to 3');
  expect(run('--stage', 'senior').stderr).toContain('starter, junior, full');
  expect(run('--date', DAY).stdout).toContain('Target 104');
});

test('after the last puzzle come the total and the streak, and Recall waits to be asked for', async ({
  zihin,
}) => {
  const terminal = playDaily(zihin);
  await terminal.until('Puzzle 1');
  terminal.pty.write('syn'.repeat(5));
  const end = await terminal.until('Enter Recall run');
  for (const text of ['★ 0/15', '1-day streak']) expect(end).toContain(text);
  terminal.pty.write('q');
  await terminal.until('Go on with: zihin play daily --part 6');
  await terminal.exited;

  const again = playDaily(zihin);
  await again.until('Enter Recall run');
  again.pty.write('\r');
  await again.until('Enter Start');

  const plain = playDaily(zihin, '--plain');
  expect(await plain.until('Enter Recall run')).toContain('☆☆☆  0/15');
  plain.pty.write('\r');
  await plain.until('· Recall run');
});
