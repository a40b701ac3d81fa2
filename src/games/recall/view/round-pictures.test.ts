import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../core/round.ts';
import { folder } from '../../../people/sets/sets.testkit.ts';
import { exported, imported, testShell, upToDate } from '../../shell.testkit.ts';
import { describeVariant } from '../play/describe.ts';
import { bestByVariant } from '../progress/bests.ts';
import { recallRules } from '../rules/index.ts';
import { likenessRules } from '../rules/likeness/rules.ts';
import { isRecall } from '../rules/record.ts';
import { facesFor, roundPictures } from './round-pictures.ts';

const CLASS = folder('Ada 1', 'Ada 2', 'Ada 3', 'Berk 1', 'Berk 2', 'Can');
const OWN = `pack:${CLASS.id}`;
const people = { named: false, faceOnly: false };
const fixture = (name) => JSON.parse(readFileSync(`src/storage/fixtures/${name}`, 'utf8'));

test('the palette has each person once, and the stage another picture wherever there is one', () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.constantFrom(OWN, 'people'),
      fc.nat(20),
      fc.nat(20),
      (id, set, trial, place) => {
        const { ids, name, source, onStage } = roundPictures({ id, puzzle: { set, people } }, [CLASS]);
        const alike = ids.filter((each) => source(each) === source(each, onStage(each, trial, place)));
        expect([ids.length, alike.map(name)]).toEqual(set === OWN ? [3, ['Can']] : [16, []]);
      },
    ),
    { numRuns: 30 },
  );
});

test('a game that was played picture by picture keeps its pictures and its best, apart from the new ones', async () => {
  const shell = testShell();
  await imported(shell, fixture('release-1.1.0/backup.json'));
  await shell.pictureSets.load();
  const sets = shell.pictureSets.all.value;
  const summary = (await shell.history.summaries()).filter(isRecall).find(({ mode }) => mode === 'backward');
  const old = await shell.history.round(summary.id);
  const shown = old.moves.flatMap(({ faces = [] }) => faces);
  expect(shown.map((id) => facesFor(old.puzzle, sets).source(id)?.slice(0, 10))).toEqual(
    Array(6).fill('data:image'),
  );
  const newer = { ...old, puzzle: { ...old.puzzle, people }, result: { ...old.result, longest: 1 } };
  const names = [...bestByVariant([old, newer]).values()].map((round) => describeVariant(round, sets));
  expect(names).toEqual([
    expect.stringContaining('Picture by picture'),
    expect.not.stringContaining('Picture'),
  ]);
});

test('a stored backup with Likeness, Recall with people and a placed oval opens whole', async () => {
  const [file, shell] = [fixture('backup-faces.json'), testShell()];
  expect(await imported(shell, file)).toMatchObject({ rounds: { added: 3 }, setAside: 0 });
  expect(await exported(shell)).toEqual(upToDate(file));
  for (const round of file.rounds) {
    const rules = { recall: recallRules, likeness: likenessRules }[round.game];
    expect(rules.outcome(replay(rules, round).value)).toEqual(round.result);
  }
  await shell.pictureSets.load();
  expect(shell.pictureSets.all.value[0].pictures.filter(({ oval }) => oval)).toHaveLength(1);
});
