import { localDay } from '../src/core/calendar.ts';
import { hashText, pickOne, type Random, seededRandom } from '../src/core/random.ts';
import { newRound, type Round, type Rules, type Setup } from '../src/core/round.ts';
import { numbersRules } from '../src/games/numbers/rules/index.ts';
import type { Move as NumbersMove } from '../src/games/numbers/rules/record.ts';
import type { State as NumbersState } from '../src/games/numbers/rules/rules.ts';
import { dealPuzzle } from '../src/games/numbers/search/deal.ts';
import { findHint } from '../src/games/numbers/search/hint.ts';
import { recallRules } from '../src/games/recall/rules/index.ts';
import type { Move as RecallMove } from '../src/games/recall/rules/record.ts';
import type { State as RecallState } from '../src/games/recall/rules/rules.ts';
import { EMOJI_SETS } from '../src/people/bundled-sets.ts';
import { OPERATORS } from '../src/solver/arithmetic.ts';

const DISTINCT_ROUNDS = 200;
const FIRST_START = Date.UTC(2025, 0, 1, 12);
const SPREAD_MS = 400 * 86_400_000;

/** A backup of made-up but legal rounds: four of Bir İşlem to one of Recall, a tenth of them dailies. */
export function sampleBackup(count: number): string {
  return [...sampleChunks(count)].join('');
}

/** The same in pieces, since a million rounds are too long for one string. */
export function* sampleChunks(count: number): Generator<string> {
  const random = seededRandom(count);
  const distinct = Array.from({ length: Math.min(count, DISTINCT_ROUNDS) }, (_, index) =>
    index % 5 === 4 ? playRecall(random) : playNumbers(random, index % 10 === 1 ? 'relaxed' : 'classic'),
  ).map(asVersion1);
  yield '{"format":"zihin-backup","version":1,"name":null,"settings":{},"scores":[],"packs":[],"rounds":[';
  for (let index = 0; index < count; index++) {
    const round = index < distinct.length ? (distinct[index] as Round) : pickOne(random, distinct);
    const startedAt = FIRST_START + Math.floor((SPREAD_MS * index) / count);
    const date = localDay(startedAt);
    const daily = round.mode === 'relaxed' && { origin: 'daily', daily: { date, part: index % 5 } };
    const id = `${startedAt.toString(36)}-${(hashText(String(index)) >>> 0).toString(36)}`;
    const copy = { ...round, ...daily, id, startedAt, date, finishedAt: startedAt + round.elapsedMs };
    yield (index > 0 ? ',' : '') + JSON.stringify(copy);
  }
  yield ']}';
}

/** Every release reads version 1. An older build would skip a later one, and seem the quicker for it. */
function asVersion1(round: Round): Round {
  const { idea, ...puzzle } = round.puzzle as { idea?: string };
  return { ...round, version: 1, puzzle: { ...puzzle, laterIdea: idea } };
}

function playNumbers(random: Random, mode: 'classic' | 'relaxed'): Round {
  const puzzle = dealPuzzle({ mode }, random(0, 1e9));
  const finds = random(0, 100) > puzzle.difficulty * 80;
  return playOut(
    numbersRules,
    { mode, puzzle, origin: 'dealt' },
    random,
    (state: NumbersState, at): NumbersMove => {
      const hint = finds ? findHint(state) : undefined;
      if (hint?.kind === 'step') {
        const first = state.pool.indexOf(hint.step.left);
        const second = state.pool.findIndex((tile, slot) => tile === hint.step.right && slot !== first);
        return { type: 'step', first, op: hint.step.op, second, at };
      }
      if (state.steps.length === 4) return { type: 'accept', at };
      return { type: 'step', first: random(0, 5), op: pickOne(random, OPERATORS), second: random(0, 5), at };
    },
  );
}

function playRecall(random: Random): Round {
  const limit = random(3, 7);
  const face = (): string => pickOne(random, EMOJI_SETS.lookalikes);
  const setup = {
    mode: 'classic',
    puzzle: { set: 'lookalikes', intervalMs: 3000 },
    origin: 'dealt',
  } as const;
  return playOut(recallRules, setup, random, ({ phase, length }: RecallState, at): RecallMove => {
    if (phase.name === 'waiting') return { type: 'sequence', faces: Array.from({ length }, face), at };
    if (phase.name !== 'answering') return { type: 'shown', at };
    const next = phase.sequence[phase.answer.length];
    if (!next) return { type: 'submit', at };
    return { type: 'pick', face: phase.answer.length < limit ? next : face(), at };
  });
}

function playOut<R extends Round, State>(
  rules: Rules<R, State, unknown>,
  setup: Setup<R>,
  random: Random,
  choose: (state: State, at: number) => R['moves'][number],
): Round {
  const round = newRound(rules, setup, 0);
  let state = rules.start(round);
  while (rules.outcome(state) === undefined) {
    const move = choose(state, round.elapsedMs + random(1000, 20_000));
    const next = rules.apply(state, move);
    if (!next.ok) continue;
    state = next.value;
    round.moves.push(move);
    round.elapsedMs = move.at;
  }
  return { ...round, result: rules.outcome(state) };
}
