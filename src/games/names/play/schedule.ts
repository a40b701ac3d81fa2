// What a player knows of a set, worked out anew from their sittings.
import { FSRSAlgorithm, type FSRSState, Rating } from 'ts-fsrs';
import { addDays, type Day, daysBetween, today } from '../../../core/calendar.ts';
import { pickSome, type Random } from '../../../core/random.ts';
import { ADMISSION } from '../rules/order.ts';
import type { Puzzle, SittingSummary } from '../rules/record.ts';
import type { Cast, Member } from './cast.ts';

/** What the sittings have left of somebody. Days are counted from `EPOCH`. */
type Trace = {
  person: Member;
  /** How often they have been shown, which decides whose turn it is among their pictures. */
  cards: number;
  memory?: FSRSState;
  answeredOn?: number;
  shownOn?: number;
  wasNamed?: boolean;
  /** Their last sitting is dated in the future, so nobody knows how long ago it was. */
  isUndated?: boolean;
};

/** `due` is undefined while they are new. */
export type Standing = Trace & { status: 'new' | 'learning' | 'known'; due?: Day };

export type Confusion = { pair: [Member, Member]; times: number };
/** The pairs are those most confused first. */
export type Knowledge = { standings: Standing[]; confusions: Confusion[] };

type Lesson = Pick<SittingSummary, 'puzzle' | 'result' | 'date' | 'startedAt'>;

/** With its defaults: a name comes back when the chance of recalling it has fallen to 90%. */
const fsrs = new FSRSAlgorithm({});
/** Somebody is known once their name is expected to last so many days. */
const KNOWN_DAYS = 5;
const EPOCH = '1970-01-01';

export function knowledgeOf({ set, people }: Cast, sittings: readonly Lesson[]): Knowledge {
  const traces = people.map((person): Trace => ({ person, cards: 0 }));
  const byId = new Map(
    traces.flatMap((trace) => [trace.person.id, ...trace.person.formerIds].map((id) => [id, trace])),
  );
  const confusions = new Map<string, Confusion>();
  const own = sittings.filter(({ puzzle }) => puzzle.set === set).sort((a, b) => placeOf(a) - placeOf(b));
  const days = daysOf(own);
  for (const [index, { result }] of own.entries()) {
    const day = days[index];
    for (const { id, cards, answers } of result.people) {
      const trace = byId.get(id);
      if (!trace) continue;
      learn(trace, day ?? daysBetween(EPOCH, today()), cards, answers);
      trace.isUndated = day === undefined;
    }
    for (const ids of result.confused) {
      const [a, b] = ids.map((id) => byId.get(id)?.person);
      if (!a || !b || a === b) continue;
      const key = [a.id, b.id].sort().join();
      confusions.set(key, { pair: [a, b], times: (confusions.get(key)?.times ?? 0) + 1 });
    }
  }
  return {
    standings: traces.map(standingOf),
    confusions: [...confusions.values()].reverse().sort((a, b) => b.times - a.times),
  };
}

/** What a new sitting must say, so that it counts as later than all that are known, whatever the clock did. */
export function placeAfter(sittings: readonly Lesson[]): Pick<Puzzle, 'after'> {
  const after = sittings.reduce((latest, sitting) => Math.max(latest, placeOf(sitting)), 0);
  return after >= Date.now() ? { after } : {};
}

function placeOf({ startedAt, puzzle: { after = 0 } }: Lesson): number {
  return Math.max(startedAt, after + 1);
}

/** A sitting that is dated in the future takes the day of the next one that is not, if there is any. */
function daysOf(sittings: readonly Lesson[]): (number | undefined)[] {
  const [now, thisDay] = [Date.now(), today()];
  let next: number | undefined;
  const days = [...sittings].reverse().map(({ date, startedAt }) => {
    if (date <= thisDay || startedAt <= now) next = daysBetween(EPOCH, date);
    return next;
  });
  return days.reverse();
}

function learn(trace: Trace, day: number, cards: number, answers: boolean[]): void {
  for (const right of answers) {
    const elapsedDays = Math.max(0, day - (trace.answeredOn ?? day));
    trace.memory = fsrs.next_state(trace.memory ?? null, elapsedDays, right ? Rating.Good : Rating.Again);
    trace.answeredOn = day;
  }
  trace.cards += cards;
  trace.shownOn = day;
  trace.wasNamed = answers.at(-1);
}

function standingOf(trace: Trace): Standing {
  const { memory, wasNamed, shownOn, isUndated } = trace;
  if (shownOn === undefined) return { ...trace, status: 'new' };
  // Whoever was left on a miss, or only met, is still due.
  const days = memory && wasNamed && !isUndated ? fsrs.next_interval(memory.stability, 0) : 0;
  return { ...trace, due: addDays(EPOCH, shownOn + days), status: days >= KNOWN_DAYS ? 'known' : 'learning' };
}

export function dueBy(day: Day, { standings }: Knowledge): Standing[] {
  return standings.filter(({ due }) => due !== undefined && due <= day);
}

/** Those who are due, the shakiest first, then the new. With neither, the shakiest of the rest, for practice. */
export function planSitting(set: string, knowledge: Knowledge, day: Day, random: Random): Puzzle {
  const dayNumber = daysBetween(EPOCH, day);
  const chance = ({ memory, answeredOn = 0 }: Standing): number =>
    memory ? fsrs.forgetting_curve(Math.max(0, dayNumber - answeredOn) + 1, memory.stability) : 0;
  const shuffled = (standings: Standing[]): Standing[] => pickSome(random, standings, standings.length);
  const shakiest = (standings: Standing[]): Standing[] =>
    shuffled(standings).sort((a, b) => chance(a) - chance(b));
  const ids = (standings: Standing[]): string[] =>
    standings.slice(0, ADMISSION.cards).map(({ person }) => person.id);

  const tones = shuffled(knowledge.standings).map(({ person }) => person.skin);
  const toneOf = ({ person }: Standing): number => tones.indexOf(person.skin);

  const due = dueBy(day, knowledge);
  // Somebody who was met but never asked for is met again.
  const fresh = [
    ...due.filter(({ memory }) => !memory),
    // Those who are set against each other are met together.
    ...shuffled(knowledge.standings.filter(({ status }) => status === 'new')).sort(
      (a, b) => toneOf(a) - toneOf(b),
    ),
  ];
  const asked = due.length + fresh.length > 0 ? due.filter(({ memory }) => memory) : knowledge.standings;
  return { set, due: ids(shakiest(asked)), fresh: ids(fresh) };
}
