import type { RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { State } from '../../rules/rules.ts';
import { TileFace } from '../board/tiles.tsx';
import './finale.css';

/**
 * The last tile flies to the target. It is measured as the win is about to be drawn, while the tiles are
 * still there, so a win that is only reopened has none.
 */
export function useFinale(game: RefObject<HTMLElement | null>, state: State | undefined): VNode | undefined {
  const won = state?.phase.name === 'over' && state.phase.ending === 'exact' ? state : undefined;
  return useMemo(() => {
    if (!won) return undefined;
    const lastTile = `.tiles > :nth-child(${(won.steps.at(-1)?.second ?? 0) + 1})`;
    const [from, to] = [lastTile, '.target-number'].map((selector) =>
      game.current?.querySelector(selector)?.getBoundingClientRect(),
    );
    return from && to && <Finale from={from} to={to} value={won.puzzle.target} />;
  }, [won]);
}

function Finale({ from, to, value }: { from: DOMRect; to: DOMRect; value: number }): VNode {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const flight = { width: `${from.width}px`, height: `${from.height}px`, '--from': `${x}px ${y}px` };
  return (
    <div class="finale" aria-hidden="true">
      <div class="piece" style={flight}>
        <TileFace value={value} echo />
      </div>
      <i />
    </div>
  );
}
