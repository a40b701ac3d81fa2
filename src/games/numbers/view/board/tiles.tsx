import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { OPERATORS, SIGNS } from '../../../../solver/arithmetic.ts';
import { t } from '../../messages/index.ts';
import { isRefusal } from '../../play/board.ts';
import type { NumbersPlay } from '../../play/play.ts';
import type { State } from '../../rules/rules.ts';
import './tiles.css';

export function Tiles({ play, state }: { play: NumbersPlay; state: State }): VNode {
  const { selection, digits, notice } = play.board;
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // Taking the class off and putting it back restarts the shake for a second refusal.
    group.current?.classList.remove('shake');
    if (!notice.value || !isRefusal(notice.value)) return;
    void group.current?.offsetWidth;
    group.current?.classList.add('shake');
  }, [notice.value]);

  const won = state.phase.name === 'over' && state.phase.ending === 'exact';
  return (
    <fieldset class="tiles" aria-label={t().numbers} tabIndex={-1} ref={group} data-count={state.pool.length}>
      {state.pool.map((tile, slot) => {
        if (tile === null) return <div key={slot} class="gap" />;
        const text = String(tile);
        const made = state.steps.some(({ second }) => second === slot);
        const typed = digits.value !== '' && text.startsWith(digits.value);
        return (
          <button
            key={slot}
            type="button"
            class={`tile ${made ? 'made' : ''} ${typed ? 'typed' : ''} ${won && made && tile === state.puzzle.target ? 'winner' : ''}`}
            style={{ '--digits': Math.max(3, text.length) }}
            aria-pressed={selection.value.slot === slot}
            disabled={state.phase.name === 'over'}
            onClick={() => play.pickTile(slot)}
          >
            <span key={text}>{text}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

export function Operators({ play, disabled }: { play: NumbersPlay; disabled: boolean }): VNode {
  return (
    <fieldset class="operators" aria-label={t().operations}>
      {OPERATORS.map((op) => (
        <button
          key={op}
          type="button"
          aria-label={t().operators[op]}
          aria-pressed={play.board.selection.value.op === op}
          disabled={disabled}
          onClick={() => play.pickOperator(op)}
        >
          {SIGNS[op]}
        </button>
      ))}
    </fieldset>
  );
}
