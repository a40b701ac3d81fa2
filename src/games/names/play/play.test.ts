import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { removePerson, write } from '../../../people/sets/edit.ts';
import { called, folder, joining } from '../../../people/sets/sets.testkit.ts';
import { exported, imported, testShell } from '../../shell.testkit.ts';
import { exportCsv } from '../../stored.ts';
import { describeDueToday } from './due.ts';
import { NamesPlay } from './play.ts';
import { endAbandoned } from './sittings.ts';

const DAY_MS = 86_400_000;
const TWELVE = folder(
  ...'Ada 1,Ada 2,Ada 3,Berk,Can,Deniz,Ece,Filiz,Gül,Hakan,Irmak,Jale,04 Ali,17 Ali'.split(','),
);
const THREE = folder('Ada', 'Berk', 'Can');

beforeEach(() => vi.useFakeTimers({ now: new Date(2026, 8, 7, 9) }));
afterEach(() => vi.useRealTimers());

async function open(shell, set) {
  const play = new NamesPlay(shell);
  await play.open();
  play.setWatched(true);
  if (set && !play.card.value) play.begin(play.castOf(`pack:${set.id}`));
  return play;
}

async function start(set, shell = testShell()) {
  await shell.pictureSets.keep(set);
  return { shell, play: await open(shell, set) };
}

/** Plays to the end or to a limit, and gives the cards. */
function sit(play, { misses = () => false, limit = 500, cardMs = 0 } = {}) {
  const cards = [];
  for (let card = play.card.value; card && cards.length < limit; card = play.card.value) {
    cards.push(card);
    vi.advanceTimersByTime(cardMs);
    const wrong = misses(card, cards);
    if (card.stage === 'choose')
      play.choose(card.options.findIndex(({ person }) => (person === card.person) !== wrong));
    if (card.stage === 'recall') play.submit(wrong ? 'Berk' : card.person.name);
    play.next();
  }
  return cards;
}

const standingOf = (play, set, name) =>
  play.knowledgeOf(play.castOf(`pack:${set.id}`)).standings.find(({ person }) => person.name === name);
const firstRecallOfAda = (card, cards) =>
  card.person.name === 'Ada' &&
  card === cards.find(({ person, stage }) => person === card.person && stage === 'recall');

test('people come five at a time, each is met, chosen and recalled, and pictures take turns', async () => {
  const cards = sit((await start(TWELVE)).play);
  const stages = cards.map(({ stage }) => stage[0]).join('');
  expect(stages).toBe(`${'mmmmmcccccrrrrr'.repeat(2)}mmccrr`);
  expect(
    new Set(cards.filter(({ person }) => person.name === 'Ada').map(({ picture }) => picture)).size,
  ).toBe(3);
  for (const { options } of cards.filter(({ stage }) => stage === 'choose'))
    expect(new Set(options.map(({ person }) => person.name)).size).toBe(4);
});

test('a miss shows who they were taken for, returns a few cards later beside them, and is due sooner', async () => {
  const { shell, play } = await start(TWELVE);
  play.feedback.subscribe((now) => now?.verdict === 'wrong' && expect(now.takenFor.person.name).toBe('Berk'));
  const cards = sit(play, { misses: firstRecallOfAda });
  const [, , missed, again] = cards.filter(({ person }) => person.name === 'Ada');
  expect(again.turn - missed.turn).toBe(4);
  expect(again.options.map(({ person }) => person.name)).toContain('Berk');
  expect(['Ada', 'Can'].map((name) => standingOf(play, TWELVE, name).due)).toEqual([
    '2026-09-08',
    '2026-09-09',
  ]);

  expect(await describeDueToday(shell)).toBeUndefined();
  vi.setSystemTime(Date.now() + DAY_MS);
  expect(await describeDueToday(shell)).toBe('1 due');
  expect(sit(await open(shell, TWELVE)).map(({ person, stage }) => `${stage} ${person.name}`)).toEqual([
    'recall Ada',
  ]);
});

test.each([2000, 5000, 12_000, 30_000])(
  'at %i ms a card, a sitting stops short of a large class, within seven minutes',
  async (cardMs) => {
    const names = Array.from(
      { length: 80 },
      (_, n) => `${'abcdefghij'[n % 10]}o${'klmnprst'[Math.floor(n / 10)]}`,
    );
    const cards = sit((await start(folder(...names))).play, { cardMs });
    expect(cards.length * cardMs).toBeGreaterThanOrEqual(120_000);
    expect(cards.length * cardMs).toBeLessThan(420_000);
  },
);

test('somebody who is always missed does not hold up the sitting, and stays due', async () => {
  const { play } = await start(THREE);
  expect(sit(play, { misses: ({ person }) => person.name === 'Ada' }).length).toBeLessThan(30);
  expect(standingOf(play, THREE, 'Ada').due).toBe('2026-09-07');
});

test('a name that was shown is known only if the player says so, through a reload too', async () => {
  const { shell, play } = await start(THREE);
  sit(play, { limit: 6 });
  const first = play.card.value.person.name;
  play.submit(' ');
  const reloaded = await open(shell);
  reloaded.submit(first);
  expect([reloaded.isRevealed, reloaded.feedback.value]).toEqual([true, undefined]);
  reloaded.mark(true);
  const second = reloaded.card.value.person.name;
  reloaded.submit('');
  reloaded.finish();
  expect([first, second].map((name) => standingOf(reloaded, THREE, name).due)).toEqual([
    '2026-09-09',
    '2026-09-07',
  ]);
});

test('a sitting whose tab was closed counts, on its own day, and an untouched one is dropped', async () => {
  const { shell, play } = await start(TWELVE);
  play.putAway();
  sit(await open(shell, TWELVE), { limit: 15 });
  vi.setSystemTime(Date.now() + 2 * DAY_MS);
  const tab = testShell(shell.storage);
  endAbandoned(tab);
  expect(await describeDueToday(tab)).toBe('5 due');
  expect((await exported(tab)).rounds).toMatchObject([{ date: '2026-09-07' }]);
});

test('Home in a second tab leaves a sitting under way, with its shown name unmarked', async () => {
  const { shell, play } = await start(THREE);
  sit(play, { limit: 6 });
  play.submit('');
  endAbandoned(testShell(shell.storage));
  play.table.catchUp();
  expect(play.isRevealed).toBe(true);
  expect(await shell.history.summaries()).toEqual([]);
});

test.each([
  ['a miss', 6, () => 'Berk'],
  ['a slip on the last card', 8, (name) => `${name}x`],
])('a reload shows the correction of %s again, until the player goes on', async (_, limit, typo) => {
  const { shell, play } = await start(folder('Deniz', 'Filiz', 'Hakan', ...(limit === 6 ? ['Berk'] : [])));
  sit(play, { limit });
  while (play.card.value.stage !== 'recall' || play.card.value.person.name === 'Berk')
    sit(play, { limit: 1 });
  play.submit(typo(play.card.value.person.name));
  expect(play.feedback.value.verdict).not.toBe('right');
  const reloaded = await open(shell);
  expect(reloaded.feedback.value).toEqual(play.feedback.value);
  reloaded.next();
  expect((await open(shell)).feedback.value).toBeUndefined();
});

test('after a sitting with the clock a year ahead, later answers count', async () => {
  const { shell, play } = await start(THREE);
  sit(play);
  play.putAway();
  vi.setSystemTime(Date.now() + 365 * DAY_MS);
  const ahead = await open(shell, THREE);
  sit(ahead);
  ahead.putAway();
  vi.setSystemTime(Date.now() - 364 * DAY_MS);
  expect(await describeDueToday(shell)).toBe('3 due');

  const corrected = await open(shell, THREE);
  sit(corrected, { misses: ({ person }) => person.name === 'Ada' });
  expect(standingOf(corrected, THREE, 'Ada').due).toBe('2026-09-08');
  expect(standingOf(corrected, THREE, 'Can').due).toMatch(/^2026-09-1/);
  vi.setSystemTime(Date.now() + 400 * DAY_MS);
  expect(standingOf(await open(shell), THREE, 'Ada').due).toBe('2026-09-08');
});

test('progress survives a rename, a merger and a removal in mid-sitting', async () => {
  const { shell, play } = await start(THREE);
  sit(play, { limit: 7 });
  const gone = play.card.value.person;
  const [kept, joined] = THREE.people.filter(({ id }) => id !== gone.id);
  await shell.pictureSets.edit(THREE.id, removePerson(THREE.people.find(({ id }) => id === gone.id)));
  expect(sit(play).map(({ person }) => person.id)).not.toContain(gone.id);
  await shell.pictureSets.edit(
    THREE.id,
    ...joining(THREE, joined, kept),
    write(THREE, kept, 'name', 'Zeynep'),
  );
  expect(standingOf(play, THREE, 'Zeynep')).toMatchObject({ cards: 6, due: '2026-09-09' });
});

test('removing a set leaves nothing of it, for any player, and other rounds stay', async () => {
  const file = JSON.parse(
    readFileSync(new URL('../../../storage/fixtures/backup-v1.json', import.meta.url), 'utf8'),
  );
  const [{ id }] = file.packs;
  const shell = testShell();
  await imported(shell, { ...file, settings: {}, setAside: [{ id, pictures: 'Işık' }] });
  const other = shell.of(shell.roster.add('Ece').value);
  for (const player of [shell, other]) sit(await open(player, { id }));
  sit(await open(other, { id }), { limit: 1 });
  expect((await shell.pictureSets.remove(id)).ok).toBe(true);

  const { packs, rounds, players, setAside } = await exported(shell);
  expect([packs, rounds.length, players[0].rounds, setAside]).toEqual([[], file.rounds.length - 1, [], []]);
  expect(shell.storage.values.keys().filter((key) => key.includes('zihin:round:'))).toEqual([]);
});

test('a stored backup with sittings and a set of version 2 opens whole', async () => {
  const file = JSON.parse(
    readFileSync(new URL('../../../storage/fixtures/backup-names.json', import.meta.url), 'utf8'),
  );
  const shell = testShell();
  await imported(shell, file);
  expect(await exported(shell)).toMatchObject({ packs: file.packs, rounds: file.rounds, setAside: [] });
  const [set] = file.packs;
  expect(called(set, 'Ada Kaya').note).toBe('Braids');
  expect(standingOf(await open(shell), set, 'Ada Kaya')).toMatchObject({
    status: 'learning',
    due: '2026-09-08',
  });
  const csv = [...(await exportCsv(shell)).chunks].join('');
  expect(csv).toMatch(/names,learn,dealt,0,.*Class,.*3,0,0,1,*\r\n/);
});

test('drawn people are met and set against those of their own skin tone, each time in a new look', async () => {
  const play = await open(testShell());
  play.begin(play.castOf('people'));
  const cards = sit(play, { misses: (_, { length }) => length % 7 === 0 });
  expect(new Set(cards.slice(0, 4).map(({ person }) => person.skin)).size).toBe(1);
  const choices = cards.filter(({ stage }) => stage === 'choose');
  expect(choices.length).toBeGreaterThan(10);
  for (const { person, options } of choices)
    expect(options.map((option) => option.person.skin)).toEqual(Array(4).fill(person.skin));
  const looks = cards
    .flatMap((card) => (card.options.length > 0 ? card.options : card))
    .map(({ picture }) => picture);
  expect(new Set(looks).size).toBe(looks.length);
});

test('what was learnt of the emoji sample is kept, and still falls due', async () => {
  const shell = testShell();
  const play = await open(shell);
  expect(play.hasPlayed('easy')).toBe(false);
  play.begin(play.castOf('easy'));
  sit(play);
  await vi.advanceTimersByTimeAsync(30 * DAY_MS);
  expect((await open(shell)).hasPlayed('easy')).toBe(true);
  expect(await describeDueToday(shell)).toBe('16 due');
});
