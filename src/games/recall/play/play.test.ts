import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testShell } from '../../shell.testkit.ts';
import { Palette } from './palette.ts';
import { RecallPlay } from './play.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each(['now', 'after a reload'])('a round whose face has left the set starts afresh, %s', (when) => {
  const shell = testShell();
  let faces = ['a', 'b', 'c'];
  const open = () => {
    const play = new RecallPlay(shell, {
      shelf: 'main',
      facesOf: () => faces.map((id) => ({ id, name: id })),
      leave: () => undefined,
    });
    play.setWatched(true);
    return play;
  };
  let play = open();
  play.begin({ mode: 'classic', puzzle: { set: 'pack:x', intervalMs: 1000 }, origin: 'dealt' });
  play.skip();
  const [gone] = play.phase.sequence;
  const goOn = () => {
    if (when === 'now') return play.followSet();
    play = open();
    play.open(play.table.resumable());
  };
  faces = [...faces, 'd'];
  goOn();
  expect(play.phase).toMatchObject({ name: 'answering', sequence: [gone] });

  faces = faces.filter((face) => face !== gone);
  goOn();
  expect(play.phase.name).toBe('showing');
  play.skip();
  play.pick(faces.find((face) => face === play.phase.sequence[0]));
  play.submit();
  expect(play.table.current.value.state.trials).toMatchObject([{ correct: true }]);
});

test.each([
  [3, 5],
  [1, 5],
  [4, 4],
])('among six faces in rows of four, Down goes from %i to %i', (from, to) => {
  const palette = new Palette(() => [...'abcdef'].map((id) => ({ id, name: id })));
  palette.cursor.value = from;
  palette.move('ArrowDown', 4);
  expect(palette.cursor.value).toBe(to);
});
