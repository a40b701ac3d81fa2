// The fixtures were written by the releases themselves, and what is expected is read from them.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openShell } from '../cli/storage/open.ts';
import { OpenRounds } from '../storage/open-rounds.ts';
import { memoryStorage } from '../storage/player.testkit.ts';
import { FIRST_PLAYER, NAME_KEY, PLAYER_PREFIX, prefixOf } from '../storage/roster.ts';
import { matchRules } from './match/rules/rules.ts';
import { namesRules } from './names/rules/rules.ts';
import { loadScores, SCORES_KEY } from './numbers/progress/leaderboard.ts';
import { numbersRules } from './numbers/rules/index.ts';
import { recallRules } from './recall/rules/index.ts';
import { exported, imported, testShell } from './shell.testkit.ts';

const RULES = { numbers: numbersRules, recall: recallRules, match: matchRules, names: namesRules };
const read = (...path) => readFileSync(join(...path), 'utf8');
const byId = (records) => records.toSorted((a, b) => (a.id < b.id ? -1 : 1));

function asRead({ version: _, puzzle: { laterIdea, ...puzzle }, ...round }) {
  return { ...round, puzzle: { ...puzzle, ...(laterIdea && { idea: laterIdea }) } };
}

/** What a device's keys and lists hold, player by player. */
function holdings(values, roundsAt, sets) {
  const keys = Object.keys(values);
  const others = keys.flatMap((key) => /^zihin:player:(.+):zihin:identity$/.exec(key)?.[1] ?? []).sort();
  const players = [FIRST_PLAYER, ...others].map((seat) => {
    const prefix = prefixOf(seat);
    const saves = keys.filter((key) => key.startsWith(`${prefix}zihin:round:`));
    return {
      name: values[prefix + NAME_KEY],
      settings: JSON.parse(values[`${prefix}zihin:settings`] ?? '{}').values ?? {},
      rounds: roundsAt(seat),
      inProgress: saves
        .map((key) => ({ at: key.split(':').at(-2), round: JSON.parse(values[key]).round }))
        .filter(({ round }) => !round.result),
    };
  });
  return { players, sets, scores: JSON.parse(values[SCORES_KEY]) };
}

const SOURCES = {
  async browser(folder) {
    const { localStorage, databases } = JSON.parse(read(folder, 'browser.json'));
    const roundsAt = (seat) => databases[seat === FIRST_PLAYER ? 'zihin' : PLAYER_PREFIX + seat].rounds;
    const shell = testShell(memoryStorage());
    for (const entry of Object.entries(localStorage)) shell.storage.values.set(...entry);
    for (const { seat } of shell.roster.all()) await shell.of(seat).history.backend.add(roundsAt(seat));
    await shell.storage.sets.add(databases.zihin.packs);
    return [testShell(shell.storage), holdings(localStorage, roundsAt, databases.zihin.packs)];
  },
  async terminal(folder) {
    const copy = mkdtempSync(join(tmpdir(), 'zihin-'));
    onTestFinished(() => rmSync(copy, { recursive: true }));
    cpSync(join(folder, 'terminal'), copy, { recursive: true });
    const lines = (...path) =>
      existsSync(join(copy, ...path))
        ? read(copy, ...path)
            .trim()
            .split('\n')
            .map(JSON.parse)
        : [];
    const names = readdirSync(copy).filter((name) => /^(zihin|birIslem)\./.test(name));
    const values = Object.fromEntries(names.map((name) => [name.replaceAll('.', ':'), read(copy, name)]));
    const roundsAt = (seat) => lines(seat === FIRST_PLAYER ? '' : `players/${seat}`, 'history.jsonl');
    return [openShell(FIRST_PLAYER, copy), holdings(values, roundsAt, lines('packs.jsonl'))];
  },
  async backup(folder) {
    const [file, shell] = [JSON.parse(read(folder, 'backup.json')), testShell()];
    expect(await imported(shell, file)).toMatchObject({ setAside: 0, incomplete: false });
    expect((await exported(shell)).setAside).toEqual(file.setAside);
    const players = [file, ...(file.players ?? [])].map((player) => ({ ...player, inProgress: [] }));
    return [shell, { players, sets: file.packs, scores: file.scores }];
  },
};

async function expectWhole(shell, { players, sets, scores }) {
  const members = shell.roster.all();
  expect(members.map(({ name }) => name)).toEqual(players.map(({ name }) => name));
  for (const [index, { settings, rounds, inProgress }] of players.entries()) {
    const player = shell.of(members[index].seat);
    player.settings.reload();
    expect(player.settings.chosen.value).toEqual(settings);
    const opened = await Promise.all(
      (await player.history.summaries()).map(({ id }) => player.history.round(id)),
    );
    expect(byId(opened)).toMatchObject(byId(rounds).map(asRead));
    for (const { at, round } of inProgress) {
      const { moves, puzzle, elapsedMs } = asRead(round);
      expect(new OpenRounds(player, RULES[round.game], at).get(round.id)).toMatchObject({
        moves,
        puzzle,
        elapsedMs,
      });
    }
  }
  await shell.pictureSets.load();
  const faces = ({ id, name, pictures }) => [id, name, pictures.map(({ data }) => data)];
  expect(byId(shell.pictureSets.all.value).map(faces)).toEqual(byId(sets).map(faces));
  for (const { id, people = [] } of sets) {
    const opened = shell.pictureSets.all.value.find((set) => set.id === id).people;
    expect(opened).toEqual(
      expect.arrayContaining(people.map(({ id, name, note }) => expect.objectContaining({ id, name, note }))),
    );
  }
  expect(loadScores(shell.sharedStore)).toMatchObject(scores);
  expect(shell.problems.seen.value).toEqual([]);
}

describe.each([
  ['1.0.0', 'browser', { rounds: [12], inProgress: 3 }],
  ['1.0.0', 'terminal', { rounds: [14], inProgress: 0 }],
  ['1.0.0', 'backup', { rounds: [12], inProgress: 0 }],
  ['1.1.0', 'browser', { rounds: [16, 1, 0], inProgress: 6 }],
  ['1.1.0', 'terminal', { rounds: [17, 1, 0], inProgress: 4 }],
  ['1.1.0', 'backup', { rounds: [16, 1, 0], inProgress: 0 }],
])('what release %s stored in a %s', (release, source, counts) => {
  const open = () => SOURCES[source](`src/storage/fixtures/release-${release}`);

  test('opens whole', async () => {
    const [shell, stored] = await open();
    expect({
      rounds: stored.players.map(({ rounds }) => rounds.length),
      inProgress: stored.players.flatMap(({ inProgress }) => inProgress).length,
    }).toEqual(counts);
    await expectWhole(shell, stored);
  });

  test('goes whole through a backup', async () => {
    const [[shell, stored], clean] = [await open(), testShell()];
    await imported(clean, await exported(shell));
    await expectWhole(clean, stored);
  });
});
