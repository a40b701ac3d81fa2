import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DIRECTIONS } from '../../ui/keyboard.ts';
import type { Box } from '../import/boxes.ts';
import { moved, placed, scaled, stretched } from './geometry.ts';

export const GROWTH = 1.15;
/** Of the box's own size. */
const KEY_STEP = 0.1;
const CORNER_PX = 8;
const FACTORS: Record<string, number> = { '+': GROWTH, '=': GROWTH, '-': 1 / GROWTH };

type Props = {
  box: Box;
  label: string;
  number?: number;
  isSelected: boolean;
  onSelect?(): void;
  onChange(box: Box): void;
  onRemove?(): void;
  onNext?(): void;
};

/** A box on a sheet. It is dragged, stretched by its corner, or moved and sized by keys. */
export function BoxFrame({
  box,
  label,
  number,
  isSelected,
  onSelect,
  onChange,
  onRemove,
  onNext,
}: Props): VNode {
  const drag = useRef<{ x: number; y: number; change: typeof moved; sheet: DOMRect }>(undefined);
  const [dragged, setDragged] = useState<Box>();
  const boxAt = ({ clientX, clientY }: PointerEvent): Box | undefined => {
    if (!drag.current) return undefined;
    const { x, y, change, sheet } = drag.current;
    return clientX === x && clientY === y
      ? undefined
      : change(box, (clientX - x) / sheet.width, (clientY - y) / sheet.height);
  };
  const end = (last: Box | undefined): void => {
    drag.current = undefined;
    setDragged(undefined);
    if (last) onChange(last);
  };
  const press = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const [arrow, factor] = [DIRECTIONS.get(key), FACTORS[key]];
    if (ctrlKey || metaKey || altKey) return;
    if (arrow)
      onChange(
        (shiftKey ? stretched : moved)(
          box,
          arrow[0] * box.width * KEY_STEP,
          arrow[1] * box.height * KEY_STEP,
        ),
      );
    else if (factor) onChange(scaled(box, factor));
    else if (key === 'Delete' || key === 'Backspace') onRemove?.();
    else if (key === 'Enter' && onNext) onNext();
    else return;
    event.preventDefault();
  };
  return (
    <button
      type="button"
      class="box"
      aria-label={label}
      aria-current={isSelected}
      style={placed(dragged ?? box)}
      onFocus={onSelect}
      onClick={onSelect}
      onKeyDown={press}
      onPointerDown={({ clientX: x, clientY: y, pointerId, currentTarget }) => {
        const sheet = currentTarget.parentElement?.getBoundingClientRect();
        // By place and not by target, since a phone gives the corner any touch that is near it.
        const { right, bottom } = currentTarget.getBoundingClientRect();
        const isCorner = isSelected && x > right - CORNER_PX && y > bottom - CORNER_PX;
        drag.current = sheet && { x, y, change: isCorner ? stretched : moved, sheet };
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={(event) => setDragged(boxAt(event))}
      onPointerUp={(event) => end(boxAt(event))}
      onPointerCancel={() => end(undefined)}
      data-number={number}
    >
      {isSelected && <span class="corner" />}
    </button>
  );
}
