import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Operator, SIGNS } from '../../../../solver/arithmetic.ts';
import { t as solverWords } from '../../../../solver/messages/index.ts';
import { t } from '../../messages/index.ts';
import { type Board, isRefusal } from '../../play/board.ts';
import { isMade, type PlayedStep, type State } from '../../rules/rules.ts';
import './tiles.css';

type Props = {
  state: State;
  /** With none, the tiles are only to be looked at. */
  input?: { board: Board; pickTile(slot: number): void };
  /** A step about to be made, whose tiles stand out. */
  coming?: PlayedStep;
};

export function Tiles({ state, input, coming }: Props): VNode {
  const notice = input?.board.notice.value;
  const digits = input?.board.digits.value;
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // Taking the class off and putting it back restarts the shake for a second refusal.
    group.current?.classList.remove('shake');
    if (!notice || !isRefusal(notice)) return;
    void group.current?.offsetWidth;
    group.current?.classList.add('shake');
  }, [notice]);

  const { merged, split } = useMotion(state);
  const columns = [2, 4].includes(state.pool.length) ? 2 : 3;
  const towards = ({ first, second }: PlayedStep): Record<string, number> => ({
    '--across': (second % columns) - (first % columns),
    '--down': Math.floor(second / columns) - Math.floor(first / columns),
  });
  return (
    <fieldset
      class={`tiles ${state.pool.length <= columns ? 'one-row' : ''}`}
      aria-label={t().numbers}
      tabIndex={-1}
      translate={false}
      ref={group}
      style={{ '--columns': columns }}
    >
      {state.pool.map((tile, slot) => {
        if (tile === null) {
          const left = merged?.first === slot && merged.poolBefore[slot];
          return (
            <div key={slot} class="gap">
              {left && (
                <div class="piece sliding" aria-hidden="true" style={towards(merged)}>
                  <TileFace value={left} echo />
                </div>
              )}
            </div>
          );
        }
        const returning = split.find(({ first }) => first === slot);
        const looks = {
          made: isMade(state, slot),
          landing: merged?.second === slot,
          returning,
          typed: digits && String(tile).startsWith(digits),
          coming: coming?.first === slot || coming?.second === slot,
        };
        const drawn = {
          class: `piece tile ${Object.entries(looks)
            .flatMap(([look, on]) => (on ? look : []))
            .join(' ')}`,
          style: returning && towards(returning),
          children: <TileFace key={tile} value={tile} />,
        };
        if (!input) return <div key={slot} {...drawn} />;
        const selected = input.board.selection.value.slot === slot;
        return (
          <button
            key={slot}
            type="button"
            aria-pressed={selected}
            onClick={() => input.pickTile(slot)}
            {...drawn}
          />
        );
      })}
    </fieldset>
  );
}

/** An `echo` is only the picture of a tile in motion, and adds no text to the page. */
export function TileFace({ value, echo }: { value: number; echo?: boolean }): VNode {
  return (
    <span style={{ '--digits': String(value).length }} data-echo={echo ? value : undefined}>
      {!echo && value}
    </span>
  );
}

/** What changed since the position drawn before, if that was of the same deal. */
function useMotion(state: State): { merged?: PlayedStep; split: readonly PlayedStep[] } {
  const drawn = useRef(state);
  return useMemo(() => {
    const { puzzle, steps } = drawn.current;
    drawn.current = state;
    if (puzzle !== state.puzzle) return { split: [] };
    const merged = state.steps.length > steps.length ? state.steps.at(-1) : undefined;
    return { merged, split: steps.slice(state.steps.length) };
  }, [state]);
}

type OperatorsProps = { board: Board; ops: readonly Operator[]; onPick(op: Operator): void };

export function Operators({ board, ops, onPick }: OperatorsProps): VNode {
  return (
    <fieldset class="operators" aria-label={solverWords().recipeFields.ops}>
      {ops.map((op) => (
        <button
          key={op}
          type="button"
          aria-label={t().operators[op]}
          aria-pressed={board.selection.value.op === op}
          onClick={() => onPick(op)}
        >
          {SIGNS[op]}
        </button>
      ))}
    </fieldset>
  );
}
