import { hashText, pickSome, seededRandom } from '../../../core/random.ts';
import { sameName } from '../../../core/text.ts';
import { ENDLESS } from '../../../people/bundled-sets.ts';
import { nextTurn } from '../rules/order.ts';
import type { Stage, State } from '../rules/rules.ts';
import type { Member } from './cast.ts';
import type { Knowledge } from './schedule.ts';

/** Somebody, and the picture of theirs whose turn it is. */
export type Shown = { person: Member; picture: number };

export type Card = Shown & {
  turn: number;
  stage: Stage;
  /** In a choice: whether it is among pictures rather than names, and who is on offer. */
  amongPictures: boolean;
  options: Shown[];
};

const MOST_OPTIONS = 4;

/** The same for the same sitting and turn, so a reload deals no other. `before` is what was known as it began. */
export function cardFor(sittingId: string, state: State, before: Knowledge): Card | undefined {
  const random = seededRandom(hashText(`${sittingId} ${state.turn}`));
  const everyone = before.standings.map(({ person, cards }): Shown => {
    const turns = cards + (state.people.get(person.id)?.cards ?? 0);
    return { person, picture: person.pictures === ENDLESS ? random(1, ENDLESS) : turns % person.pictures };
  });
  const ids = new Set(everyone.map(({ person }) => person.id));
  const turn = nextTurn(state, (id) => ids.has(id), random);
  const asked = everyone.find(({ person }) => person.id === turn?.person);
  if (!turn || !asked) return undefined;

  const options =
    turn.stage === 'choose'
      ? optionsFor(asked, pickSome(random, everyone, everyone.length), state, before)
      : [];
  return {
    ...asked,
    turn: state.turn,
    stage: turn.stage,
    amongPictures: turn.stage === 'choose' && random(1, 3) === 1,
    options: pickSome(random, options, options.length),
  };
}

/** Those most confused with the one asked for, then those met, since a strange name could be ruled out unseen. So could another skin tone. */
function optionsFor(asked: Shown, shuffled: Shown[], state: State, before: Knowledge): Shown[] {
  const lures = new Map(
    before.standings.map(({ person: { id }, cards }) => [id, state.people.has(id) ? 2 : Math.sign(cards)]),
  );
  const mixUp = (a: string, b: string, times: number): void => {
    const other = a === asked.person.id ? b : b === asked.person.id ? a : undefined;
    if (other !== undefined) lures.set(other, (lures.get(other) ?? 0) + 3 * times);
  };
  for (const { pair, times } of before.confusions) mixUp(pair[0].id, pair[1].id, times);
  for (const [a, b] of state.confused) mixUp(a, b, 1);
  const options = [asked];
  for (const other of shuffled.sort(
    (a, b) => (lures.get(b.person.id) ?? 0) - (lures.get(a.person.id) ?? 0),
  )) {
    if (
      options.length < MOST_OPTIONS &&
      other.person.skin === asked.person.skin &&
      !options.some(({ person }) => sameName(person.name, other.person.name))
    )
      options.push(other);
  }
  return options;
}
