// Plays, exports and imports through storage that fails at every call in turn, in each way that it can.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Table } from '../core/table.ts';
import { OpenRounds, rescueRounds } from '../storage/open-rounds.ts';
import { memoryStorage, quotaError } from '../storage/player.testkit.ts';
import { numbersRules } from './numbers/rules/index.ts';
import { played } from './numbers/rules/rounds.testkit.ts';
import { exported, imported, testShell } from './shell.testkit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { round: sample } = played('25*4 accept');
const ELSEWHERE = {
  format: 'zihin-backup',
  version: 1,
  name: 'Ece',
  settings: { theme: 'dark' },
  scores: [{ id: 'e1', ts: 1, target: 107, score: 93 }],
  packs: [],
  rounds: ['e1', 'e2', 'e3'].map((id) => ({ ...sample, id })),
};

const WRITES = ['set', 'add', 'moveAside', 'addAside'];

/** Whether a call fails, given how many calls have passed since the fault began. */
const FAULTS = {
  'refuses once': ({ since }) => since === 0,
  'fills up': ({ since, name }) => since >= 0 && WRITES.includes(name),
  'drops the connection': ({ since, part }) => since >= 0 && part !== 'values',
  'is denied': ({ since }) => since >= 0,
  'stops dead': ({ since }) => since >= 0,
  // The call takes effect, and its answer is lost.
  'stops dead after the call': ({ since }) => since >= 1,
};

/** The storage as one run of the program sees it. Each batch of a read is a call of its own. */
function failing(storage, fault, at) {
  const state = { calls: 0, mended: false };
  const gate = (part, name) => {
    const since = state.calls++ - at;
    if (!state.mended && FAULTS[fault]({ since, part, name }))
      throw fault === 'fills up' ? quotaError() : new Error(fault);
  };
  const wrap = (part) => {
    const real = storage[part];
    const call = (name, args) => gate(part, name) ?? real[name](...args);
    const names = Object.keys(real).filter((name) => typeof real[name] === 'function');
    return {
      ...Object.fromEntries(
        names.map((name) => [
          name,
          part === 'values' ? (...args) => call(name, args) : async (...args) => call(name, args),
        ]),
      ),
      async *read() {
        for await (const batch of real.read()) yield gate(part, 'read') ?? batch;
      },
    };
  };
  return { state, view: { values: wrap('values'), rounds: wrap('rounds'), sets: wrap('sets') } };
}

async function finishRound(shell) {
  const table = new Table(numbersRules, new OpenRounds(shell, numbersRules, 'main'), { opened() {} });
  table.begin({ mode: 'classic', puzzle: sample.puzzle, origin: 'dealt' });
  for (const move of sample.moves) table.play(move);
  await vi.advanceTimersByTimeAsync(1);
  return table.current.value.round.id;
}

/** Runs the script with one fault, and checks every backup on the way and the storage afterwards. Returns the count of calls. */
async function runWith(script, fault, at) {
  const storage = memoryStorage();
  const owed = new Set([await finishRound(testShell(storage))]);
  const { state, view } = failing(storage, fault, at);
  const dies = fault.startsWith('stops dead');
  const isDead = () => dies && state.calls > at;
  const expectAll = (rounds) => {
    const ids = rounds.map(({ id }) => id);
    expect(ids, `${fault} at call ${at}`).toEqual(expect.arrayContaining([...owed]));
    expect(new Set(ids).size).toBe(ids.length);
  };

  const shell = testShell(view);
  for (const action of script) {
    if (action === 'play') {
      const id = await finishRound(shell);
      // A program that dies owes the rounds that it had finished, and any whose end it wrote down.
      const written = storage.values.get(`zihin:round:numbers:main:${id}`)?.includes('finishedAt');
      if (!isDead() || written) owed.add(id);
    } else if (action === 'import') {
      const { rounds, stopped } = await imported(shell, ELSEWHERE);
      if (!stopped || rounds.added > 0) for (const { id } of ELSEWHERE.rounds) owed.add(id);
      if (!stopped)
        expect(await exported(testShell(storage))).toMatchObject({ name: 'Ece', scores: ELSEWHERE.scores });
    } else if (action === 'look') await shell.history.summaries();
    else {
      const backup = await exported(shell);
      if (!backup.incomplete) expectAll(backup.rounds);
    }
    if (isDead()) break;
  }

  const { calls } = state;
  if (!dies) {
    state.mended = true;
    expectAll(await shell.history.summaries());
    const backup = await exported(shell);
    expectAll(backup.rounds);
    expect(backup.incomplete).toBeUndefined();
    // As when the page is hidden.
    await shell.history.saveRefused();
  }
  const next = testShell(storage);
  await rescueRounds(next);
  expectAll(await next.history.summaries());
  expect([next.problems.seen.value, storage.rounds.aside]).toEqual([[], []]);
  return calls;
}

test('whichever call fails, and however, no finished round is lost or doubled, and no whole backup lacks one', async () => {
  const scripts = fc.array(fc.constantFrom('play', 'play', 'export', 'import', 'look'), {
    minLength: 3,
    maxLength: 5,
  });
  const check = async (script) => {
    const calls = await runWith(script, 'refuses once', Number.POSITIVE_INFINITY);
    for (const fault of Object.keys(FAULTS))
      for (let at = 0; at < calls; at++) await runWith(script, fault, at);
  };
  await fc.assert(fc.asyncProperty(scripts, check), {
    numRuns: 2,
    examples: [[['look', 'play', 'import', 'export']]],
  });
});
