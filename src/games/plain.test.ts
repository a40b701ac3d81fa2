import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { prepareNumbers } from './numbers/terminal/command.ts';
import { prepareRecall } from './recall/terminal/command.ts';
import { testShell } from './shell.testkit.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] }));
afterEach(() => void vi.useRealTimers());

async function start(open, shell = testShell()) {
  const [said, flashes] = [[], []];
  const say = (...lines) => said.push(...lines);
  const quit = vi.fn();
  const game = open(shell, quit).plain({ say, interrupt: say, flash: (text) => text && flashes.push(text) });
  game.setWatched(true);
  await game.start();
  const news = () => said.splice(0).join('\n');
  const enter = async (line, waitMs = 0) => {
    await Promise.all([game.enter(line), vi.advanceTimersByTimeAsync(waitMs)]);
    return news();
  };
  return { opening: news(), enter, news, flashes, quit, shell };
}

describe('Bir İşlem', () => {
  const deal = () => start(prepareNumbers({ tiles: '4,7,3,2,9,25', target: '107' }));

  test('takes steps, carries on from a result, and says what it refuses', async () => {
    const { opening, enter, quit } = await deal();
    expect(opening).toContain('Target 107 · Numbers 4, 7, 3, 2, 9, 25 · Time 2:00');
    expect(await enter('25x4')).toBe('25 × 4 = 100\nTarget 107 · Numbers 100, 7, 3, 2, 9 · Time 2:00');
    expect(await enter('7/2')).toMatch(/^7 ÷ 2 is not a whole number\.\nTarget/);
    expect(await enter('')).toMatch(/^Target/);
    expect(await enter('what')).toMatch(/^A Accept · U Undo/);
    expect(await enter('HINT')).toMatch(/^Try 100 \+ 7/);
    expect(await enter('+7')).toMatch(
      /^100 \+ 7 = 107\nExact!.*145 points\nYou took a hint, so it returns tomorrow.\nYours is a shortest solution.*V Review/s,
    );
    expect(await enter('v')).toContain('25 × 4 = 100 · Good');
    await enter('q');
    expect(quit).toHaveBeenCalled();
  });

  test('announces the last seconds once, and the end', async () => {
    const { enter, news } = await deal();
    await enter('25*4');
    await vi.advanceTimersByTimeAsync(115_000);
    expect(news()).toBe('10 seconds left.');
    await vi.advanceTimersByTimeAsync(5000);
    let ending = '';
    await vi.waitUntil(() => (ending += news()));
    expect(ending).toMatch(/^100 \(7 away\) · Time is up.*A shortest solution/s);
  });

  test.each([
    [{}, true],
    [{ mode: 'classic', level: 'gentle' }, true],
    [{ mode: 'relaxed' }, false],
    [{ level: 'hard' }, false],
    [{ large: '3' }, true],
    [{ preset: 'junior' }, false],
  ])('with %j, an unfinished round goes on: %s', async (options, goesOn) => {
    const { enter, shell } = await deal();
    await enter('25*4');
    const { opening } = await start(prepareNumbers(options), shell);
    expect(opening.includes('Your unfinished round goes on.')).toBe(goesOn);
  });
});

describe('Emoji Recall', () => {
  const run = () => start(prepareRecall({ faces: 'easy', interval: '1' }));
  const [emojiOf, nameOf] = [(flash) => flash.split(' ')[1], (flash) => flash.split(' ').slice(2).join(' ')];

  test('shows faces only when asked, and takes them back by emoji, name or number', async () => {
    const { opening, enter, flashes, shell } = await run();
    const numberOf = (flash) => new RegExp(`(\\d+) ${emojiOf(flash)}`).exec(opening)[1];
    await vi.advanceTimersByTimeAsync(5000);
    expect(flashes).toEqual([]);
    expect(await enter('', 1000)).toBe('Pick the faces in order.\n0 of 1 picked');
    expect(await enter(emojiOf(flashes.pop()), 5000)).toMatch(/^Round 1 cleared\nRound 2/);
    expect(flashes).toEqual([]);
    await enter('', 2000);
    expect(await enter(flashes.splice(0).map(nameOf).join(', ').toUpperCase())).toContain('Round 2 cleared');
    await enter('', 3000);
    const [a, b, c] = flashes.map(numberOf);
    expect(await enter(`${a} ${c}`)).toContain('2 of 3 picked');
    expect(await enter('u')).toContain('1 of 3 picked');
    expect(await enter(`${b},${(c % 16) + 1}`)).toMatch(
      /^Game over\n.*Right\n.*Right\n.*You gave .*\nRound 3 reached/,
    );
    expect(await shell.history.summaries()).toMatchObject([{ result: { cleared: 2 } }]);
  });

  test('an unfinished run waits while another kind is played', async () => {
    const { enter, shell } = await run();
    await enter('', 1000);
    await (await start(prepareRecall({ mode: 'span' }), shell)).enter('q');
    expect((await start(prepareRecall({}), shell)).opening).toMatch(/0 of 1 picked$/);
  });

  test.each([
    ['smiling', '“smiling” could be 3 😇'],
    ['17', '“17” is none of the faces'],
    ['1 2', 'That is 2 faces, with room for 1'],
  ])('%j is asked again, and costs nothing', async (line, reason) => {
    const { enter } = await run();
    await enter('', 1000);
    expect(await enter(line)).toMatch(new RegExp(`^${reason}.*\\n.*\\n0 of 1 picked$`));
  });
});
