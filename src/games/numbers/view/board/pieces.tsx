import type { VNode } from 'preact';
import type { NumbersPlay } from '../../play/play.ts';
import { modeOf } from '../../rules/modes.ts';
import type { NumbersRound } from '../../rules/record.ts';
import type { State } from '../../rules/rules.ts';
import { ExpressionField, type Typed } from './expression-field.tsx';
import { Operators, Tiles } from './tiles.tsx';

type Props = {
  play: NumbersPlay;
  round: NumbersRound;
  state: State;
  typed: Typed;
  setTyped(typed: Typed): void;
};

/** The tiles, and beneath them the operations or a field. */
export function Pieces({ play, round, state, typed, setTyped }: Props): VNode {
  return (
    <div class={`pieces ${play.time.awaitsDeclaration.value ? 'still' : ''}`}>
      <Tiles key={round.id} state={state} input={play} />
      {typed ? (
        <ExpressionField
          typed={typed}
          setTyped={setTyped}
          play={(text) => (typed.declaring ? play.declare(text) : play.playExpression(text))}
        />
      ) : (
        <Operators board={play.board} ops={modeOf(state).recipe.ops} onPick={(op) => play.pickOperator(op)} />
      )}
    </div>
  );
}
