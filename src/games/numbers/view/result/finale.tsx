import type { RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { State } from '../../rules/rules.ts';
import { TileFace } from '../board/tiles.tsx';
import './finale.css';

const SPARKS = 14;

/** The last tile flies to the target. Drawn as the tiles go, so a win that is only reopened has none. */
export function Finale({ game, state }: { game: RefObject<HTMLElement | null>; state: State }): VNode | null {
  const flight = useMemo(() => {
    const [from, to] = [
      `.tiles > :nth-child(${(state.steps.at(-1)?.second ?? 0) + 1})`,
      '.target-number',
    ].map((selector) => game.current?.querySelector(selector)?.getBoundingClientRect());
    if (!from || !to) return undefined;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    return { width: `${from.width}px`, height: `${from.height}px`, '--from': `${x}px ${y}px` };
  }, []);
  if (!flight) return null;
  return (
    <div class="finale" aria-hidden="true">
      <div class="piece" style={flight}>
        <TileFace value={state.puzzle.target} echo />
      </div>
      {Array.from({ length: SPARKS }, (_, spark) => (
        <i key={spark} style={{ '--turn': `${spark / SPARKS}turn` }} />
      ))}
    </div>
  );
}
