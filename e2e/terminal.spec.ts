import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import stringWidth from 'string-width';
import { TerminalSession } from '../scripts/terminal-session.ts';
import { dailyDeal } from '../src/games/numbers/search/daily.ts';
import { solve } from '../src/index.ts';
import { formatInAscii } from '../src/solver/expression/format.ts';
import { expect } from './app.ts';
import { CLI, test } from './command.ts';

const DEAL = ['numbers', '--tiles', '4,7,3,2,9,25', '--target', '107'];
const FACE = /\p{Emoji_Presentation}/u;

function open(zihin, program, args, env = {}) {
  const terminal = new TerminalSession(program, args, { ...zihin.env, ...env });
  zihin.started.push(terminal.pty);
  return Object.assign(terminal, {
    type: (keys) => terminal.pty.write(keys),
    /** Clicks the last place where the text is. */
    click(text) {
      const row = terminal.lines.findLastIndex((line) => line.includes(text));
      const line = terminal.lines[row];
      terminal.pty.write(`\x1b[<0;${stringWidth(line.slice(0, line.lastIndexOf(text))) + 1};${row + 1}M`);
    },
  });
}
const play = (zihin, args, env) => open(zihin, process.execPath, [CLI, 'play', ...args], env);

/** Reads the face in a slot of a round, and skips to the next. */
async function watch(terminal, round, slot) {
  const pattern = new RegExp(`Round ${round}: +(?:\\* +){${slot}}(${FACE.source})`, 'u');
  const [, face] = pattern.exec(await terminal.until(pattern));
  terminal.type('\x1b[C');
  return face;
}

test('Numbers is played to its breakdown, and the score is listed', async ({ zihin }) => {
  const terminal = play(zihin, [...DEAL, '--name', '王\x1b[31m'], { NO_COLOR: '1' });
  await terminal.until('Target 107');
  terminal.type('7/2 ');
  await terminal.until('leaves a remainder');
  terminal.type('9+3u25*4h');
  await terminal.until('Try 100 + 7');
  terminal.click('+ )');
  terminal.click('7     ││');
  expect(await terminal.until('Yours is a shortest solution')).toMatch(
    /Exact![\s\S]*Hints +−15[\s\S]*Total +14\d/,
  );
  terminal.type('r=7 + 4 x 25\r');
  await terminal.until('Practice round');
  terminal.type('ns');
  await terminal.until('Solution shown');
  terminal.type('q');
  expect(await terminal.exited).toBe(0);
  expect(terminal.output).not.toMatch(/[[;]3\d[;m]/);
  expect(zihin.history().map(({ result }) => result.ending)).toEqual(['exact', 'exact', 'reveal']);
  expect(zihin.run('scores').stdout).toMatch(/\n +1 +14\d +王\ufffd\[31m +107 .*\n$/);
});

test('Countdown takes a declaration, and Relaxed lets a miss be mended', async ({ zihin }) => {
  const countdown = play(zihin, [...DEAL, '--mode', 'countdown']);
  await countdown.until('D Declare');
  countdown.type('d170\r');
  await countdown.until('within 10');
  countdown.type('\x7f\x7f03\r');
  await countdown.until('Declared: 103');
  countdown.type('25*4+3');
  expect(await countdown.until('7 points')).toContain('103 (4 away)');
  countdown.type('q');
  await countdown.exited;

  const relaxed = play(zihin, [...DEAL, '--mode', 'relaxed']);
  await relaxed.until('Target 107');
  relaxed.type('25*4 \r');
  expect(await relaxed.until('K Keep trying')).not.toContain('100 + 7');
  relaxed.type('k100+7');
  await relaxed.until('Exact!');
  relaxed.type('q');
  expect(await relaxed.exited).toBe(0);
});

test('Recall is played by mouse, name and arrows to game over', async ({ zihin }) => {
  const titles = ['--rounds-title', '回合\x1b[2J', '--palette-title', 'Yüzler'];
  const terminal = play(zihin, [
    'recall',
    '--interval',
    '10',
    '--faces',
    'look-alikes',
    '--mode',
    'backward',
    ...titles,
  ]);
  const first = await watch(terminal, 1, 0);
  expect(await terminal.until('grinning face')).toMatch(/回合\ufffd\[2J[\s\S]*Yüzler/);
  terminal.click(first);
  await terminal.until('Submit when you are sure');
  terminal.click('[ Submit');
  const faces = [await watch(terminal, 2, 0), await watch(terminal, 2, 1)];
  const [name, face] = [
    ['hushed', '😯'],
    ['anguished', '😧'],
    ['savor', '😋'],
  ].find(([, other]) => !faces.includes(other));
  terminal.type(`${name}\r`);
  await terminal.until(new RegExp(`> +${face}`, 'u'));
  terminal.type('\x1b[D');
  await terminal.until(new RegExp(`\\[(?!${face})${FACE.source}\\]`, 'u'));
  expect(terminal.lines.slice(0, 23).map((line) => stringWidth(line))).toEqual(Array(23).fill(80));
  terminal.type(' \r\r');
  expect(await terminal.until('Game over')).toContain('Round 2 reached, 1 cleared.');
  terminal.type('x');
  expect(await terminal.exited).toBe(0);
  expect(zihin.history()).toMatchObject([
    { mode: 'backward', puzzle: { set: 'lookalikes' }, result: { cleared: 1 } },
  ]);
});

test('a round outlives the program, and is reviewed and tried again', async ({ zihin }) => {
  const first = play(zihin, DEAL);
  await first.until('Target 107');
  first.type('25*4 ');
  await first.until('25 × 4 = 100');
  first.type('\x03');
  await first.exited;

  const other = play(zihin, ['numbers', '--mode', 'relaxed']);
  expect(await other.until('Resume previous round')).toContain('Relaxed');
  other.type('bq');
  await other.exited;

  const terminal = play(zihin, ['numbers']);
  expect(await terminal.until('Your unfinished round goes on.')).toContain('25 × 4 = 100');
  // The keypad, in application mode: 100 × 2, then Enter twice.
  terminal.type('\x1bOq\x1bOp\x1bOp\x1bOj\x1bOr\x1bOM\x1bOMv');
  expect(await terminal.until('You had 100')).toMatch(/> 100 × 2 = 200 +Lost it/);
  terminal.type('r100+7');
  await terminal.until(/Exact![\s\S]*Practice round/);
  terminal.type('q');
  await terminal.exited;
  expect(zihin.history().map(({ result }) => result.ending)).toEqual(['accept', 'exact']);
});

test('a Recall run goes on after its terminal was closed', async ({ zihin }) => {
  const first = play(zihin, ['recall', '--interval', '10']);
  const face = await watch(first, 1, 0);
  await first.until('grinning face');
  first.click(face);
  first.type('\r');
  await first.until('Round 2:');
  first.pty.kill('SIGHUP');
  await first.exited;
  const terminal = play(zihin, ['recall']);
  await watch(terminal, 2, 0);
  terminal.type('\x1b');
  await terminal.exited;
  expect(zihin.history()).toMatchObject([{ puzzle: { intervalMs: 10_000 }, result: { cleared: 1 } }]);
});

test('the daily is played over two sittings, and leaves its share text in view', async ({ zihin }) => {
  const date = '2026-03-08';
  const { tiles, target } = dailyDeal(date, 0);
  const first = play(zihin, ['daily', '--date', date]);
  await first.until(`Target ${target}`);
  first.type(`=${formatInAscii(solve(tiles, target))}\rns`);
  await first.until('Give up this puzzle?');
  first.type('xq');
  expect(await first.until(`Go on with: zihin play daily --date ${date}`)).toContain(
    '★★★ ··· ··· ··· ···  3/15',
  );

  const terminal = play(zihin, ['daily', '--date', date]);
  await terminal.until('Puzzle 2');
  terminal.type('syn'.repeat(4));
  await terminal.until('Enter Recall run');
  terminal.type('\r');
  await terminal.until('Enter Start');
  terminal.type('\r');
  await terminal.until('grinning face');
  // This day's first face is another.
  terminal.type(' \r');
  await terminal.until('Game over');
  terminal.type('x');
  const shared = `Zihin ${date}\n★★★ ☆☆☆ ☆☆☆ ☆☆☆ ☆☆☆  3/15\n🙂 × 0\n`;
  expect(await terminal.until('All done.')).toContain(shared);
  expect(zihin.run('play', 'daily', '--date', date, '--plain').stdout).toContain(shared);
  expect(zihin.history()).toHaveLength(6);
});

test('a dumb terminal plays line by line, with no escape sequence, and today’s daily starts a streak', async ({
  zihin,
}) => {
  const terminal = play(zihin, ['daily'], { TERM: 'dumb' });
  await terminal.until('Puzzle 1');
  terminal.type('s\ry\rquit\r');
  expect(await terminal.until('1-day streak')).toContain('Solution shown');
  expect(await terminal.exited).toBe(0);
  expect(terminal.output).not.toContain('\x1b');
});

test('a second terminal goes on from what the first has finished of the daily', async ({ zihin }) => {
  const args = ['daily', '--date', '2026-03-08', '--player', 'Ada', '--plain'];
  const terminal = play(zihin, args);
  await terminal.until('Puzzle 1');
  const other = play(zihin, args);
  other.type('s\ry\rn\rs\ry\rq\r');
  await other.until('Go on with: zihin play daily --date 2026-03-08 --player "Ada" --plain');
  await terminal.until('Solution shown');
  terminal.type('n\r');
  await terminal.until('Puzzle 3');
  const fifth = play(zihin, [...args, '--part', '5']);
  await fifth.until('Puzzle 5');
  fifth.type('q\r');
  await fifth.until('Go on with: zihin play daily --date 2026-03-08 --part 5');
  expect(zihin.run('play', 'daily', '--plain', '--player', '#3').stderr).toContain('The last is #2');
});

test('Practice deals for an idea', async ({ zihin }) => {
  const terminal = play(zihin, ['practice', '--idea', 'add-up']);
  await terminal.until('Bir İşlem · Practice');
  terminal.type('sv');
  await terminal.until('Add up, then fill the gap');
  terminal.type('q');
  await terminal.exited;
  expect(zihin.history()).toMatchObject([{ origin: 'practice' }]);
});

test('a small window gets a message, and the game comes back with the room', async ({ zihin }) => {
  const terminal = play(zihin, [...DEAL, '--lang', 'zh']);
  await terminal.until('目标 107');
  terminal.resize(60, 20);
  await terminal.until('窗口太小');
  terminal.resize(100, 30);
  await terminal.until(/^ {11}N .*退出/m);
  const framed = terminal.lines.filter((line) => /[│╮╯]/.test(line));
  expect(framed.map((line) => stringWidth(line.trimEnd()))).toEqual(Array(22).fill(90));
});

for (const [ending, end] of Object.entries({
  quitting: (terminal) => terminal.type('q'),
  'Ctrl-C': (terminal) => terminal.type('\x03'),
  'Ctrl-Z': (terminal) => terminal.type('\x1a'),
  SIGTERM: (_, pid) => process.kill(pid, 'SIGTERM'),
  'a crash': (_, pid) => process.kill(pid, 'SIGUSR2'),
})) {
  test(`the terminal is put back after ${ending}`, async ({ zihin }) => {
    const preload = `${zihin.folder}/preload.cjs`;
    writeFileSync(
      preload,
      `require('fs').writeFileSync(__filename + '.pid', String(process.pid)); process.on('SIGUSR2', () => { throw new Error('boom'); });`,
    );
    // A script with job control, which unlike an interactive shell mends no terminal setting by itself.
    const script =
      'set -m; before=$(stty -g); echo earlier text; "$@"; [ "$before" = "$(stty -g)" ] && echo same settings; read line; fg';
    const terminal = open(zihin, 'sh', [
      '-c',
      script,
      'sh',
      process.execPath,
      '-r',
      preload,
      CLI,
      'play',
      ...DEAL,
    ]);
    const modes = { ...terminal.emulator.modes };
    await terminal.until('Target 107');
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('vt200');
    end(terminal, Number(readFileSync(`${preload}.pid`, 'utf8')));
    const screen = await terminal.until('same settings');
    expect(screen).toMatch(ending === 'a crash' ? /Error: boom/ : /^earlier text\n/);
    expect({ ...terminal.emulator.modes }).toEqual(modes);
    expect(terminal.output.lastIndexOf('[?25h')).toBeGreaterThan(terminal.output.lastIndexOf('[?25l'));
    terminal.type('\r');
    if (ending === 'Ctrl-Z') {
      await terminal.until('Target 107');
      terminal.type('25*4+7');
      await terminal.until('Exact!');
      terminal.type('q');
    }
    await terminal.exited;
  });
}

test('games played at once lose nothing', async ({ zihin }) => {
  const terminals = [101, 102, 103].map((near) =>
    play(zihin, ['numbers', '--tiles', '4,7,3,2,9,25', '--target', String(near)]),
  );
  await Promise.all(terminals.map((terminal) => terminal.until('Target')));
  for (const terminal of terminals) terminal.type(`25*4 \r${'r25*4 \r'.repeat(19)}q`);
  await Promise.all(terminals.map(({ exited }) => exited));
  expect(new Set(zihin.history().map(({ id }) => id)).size).toBe(60);
  expect(zihin.run('scores').stdout.trim().split('\n')).toHaveLength(4);
});

test('an answer that solve puts on the screen spoils the deal, and one that goes down a pipe does not', async ({
  zihin,
}) => {
  const [question, home] = [['solve', '25', '4', '7', '--target', '107'], zihin.env.ZIHIN_HOME];
  const solveOnScreen = () => open(zihin, process.execPath, [CLI, ...question]).exited;
  await solveOnScreen();
  expect(existsSync(home)).toBe(false);
  mkdirSync(home);
  zihin.run(...question);
  expect(readdirSync(home)).toEqual([]);
  await solveOnScreen();
  await play(zihin, DEAL).until('Practice');
});
