const WITHIN_MS = 350;
/** How far a finger strays between the two taps. */
const WITHIN_PX = 24;
const AROUND = [-WITHIN_PX, 0, WITHIN_PX];

/** `near` holds what was under and around the finger before the tap took effect, each with what it then said. */
type Tap = { x: number; y: number; at: number; near: Map<Element, string> };

/** Makes a double tap one intention: its second tap presses only what was already there at the first. */
export function guardDoubleTaps(): void {
  let first: Tap | undefined;
  const guard = (event: MouseEvent): void => {
    const { clientX: x, clientY: y, timeStamp: at, target } = event;
    // A click with no count comes from a key or a screen reader.
    if (event.detail === 0 || !(target instanceof Element)) return;
    const control = controlAt(target);
    const isSecond = first && at - first.at <= WITHIN_MS && Math.hypot(x - first.x, y - first.y) <= WITHIN_PX;
    if (isSecond && first?.near.get(control) !== labelOf(control)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      const around = AROUND.flatMap((dx) =>
        AROUND.flatMap((dy) => document.elementFromPoint(x + dx, y + dy) ?? []),
      );
      const controls = [control, ...around.map(controlAt)];
      first = { x, y, at, near: new Map(controls.map((each) => [each, labelOf(each)])) };
    }
  };
  const forget = (): void => {
    first = undefined;
  };
  addEventListener('keydown', forget, { capture: true });
  // The press would move the focus, and on a phone bring up the keyboard.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, { capture: true });
}

function controlAt(element: Element): Element {
  return element.closest('label') ?? element.closest('button, a, summary') ?? element;
}

/** A view may reuse an element for another control, which only its words then show. */
function labelOf(control: Element): string {
  return control.matches('button, a') ? `${control.textContent} ${control.getAttribute('title')}` : '';
}
