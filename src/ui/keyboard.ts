import * as v from 'valibot';
import { setting } from '../storage/settings.ts';
import { useListener } from './use-listener.ts';
import { useSettings } from './use-settings.ts';
import { openDialogs } from './widgets/dialog.tsx';

export const shortcutsSetting = setting('shortcuts', v.boolean(), true);

const CONTROLS = 'button, a, summary, input';
const NOT_LATIN = /^(?!\p{Script=Latin})\p{L}$/u;

/** Controls that were clicked, or typed past, since Tab or an arrow was last pressed. */
let passed = new WeakSet<Element>();

export type GameKey = {
  key: string;
  /** The same, but a letter of another script is the Latin one in its place on the keyboard. */
  shortcut: string;
  repeat: boolean;
  /** The control that has the focus, unless it was clicked or something has been typed since. */
  control: Element | undefined;
  inField: boolean;
};

/** Passes a game the keys that are neither the browser's nor a dialog's. `handle` returns whether it took one. */
export function useGameKeys(handle: (key: GameKey) => boolean): void {
  const settings = useSettings();
  useListener(['pointerdown'], ({ target }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (control) passed.add(control);
  });
  useListener(['keydown'], (event) => {
    const { key = '', repeat, target } = event;
    if (key === 'Tab' || key.startsWith('Arrow')) passed = new WeakSet();
    if (openDialogs.peek() > 0 || isForBrowser(event)) return;
    if (key.trim().length === 1 && !settings.get(shortcutsSetting)) return;
    const focused = target instanceof Element && target.matches(CONTROLS) ? target : undefined;
    const control = focused && !passed.has(focused) ? focused : undefined;
    const inField = focused?.matches('input[type=text]') ?? false;
    const shortcut = (NOT_LATIN.test(key) && /^Key(\w)$/.exec(event.code)?.[1]) || key;
    if (!handle({ key, shortcut, repeat, control, inField })) return;
    event.preventDefault();
    if (focused && !key.startsWith('Arrow')) passed.add(focused);
  });
}

/**
 * Moving the focus has the browser lay the page out there and then, in the task that has just changed it.
 * So this waits for the layout of the next frame. Returns a way to call it off.
 */
export function onceLaidOut(element: Element, focus: () => void): () => void {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    focus();
  });
  observer.observe(element);
  return () => observer.disconnect();
}

/** A ref for a region that takes the focus as it appears. */
export function takeFocus(region: HTMLElement | null): void {
  region?.focus({ preventScroll: true });
}

/** Moves the focus on from a control that has gone, along with how it was reached. */
export function passFocus(from: Element, to: HTMLElement): void {
  if (passed.has(from)) passed.add(to);
  to.focus();
}

export function isComposing(event: KeyboardEvent): boolean {
  // Safari ends a composition before it sends the key that ended it, marked only by this code.
  return event.isComposing || event.keyCode === 229;
}

function isForBrowser(event: KeyboardEvent): boolean {
  if (isComposing(event)) return true;
  // Windows reports AltGr as Ctrl with Alt.
  const altGraph =
    event.getModifierState('AltGraph') || (event.ctrlKey && event.altKey && /^[^\w\s]$/.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !altGraph);
}

export const DIRECTIONS = new Map<string, [across: number, down: number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** Moves the focus to the nearest button in an arrow's direction. Returns whether the key was an arrow. */
export function moveFocus(within: Element | null, key: string): boolean {
  const [dx, dy] = DIRECTIONS.get(key) ?? [];
  if (dx === undefined || dy === undefined || !within) return false;
  const buttons = [...within.querySelectorAll<HTMLElement>('button:enabled')].filter(
    (button) => button.offsetParent,
  );
  const current = buttons.find((button) => button === document.activeElement);
  const centre = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [fromX, fromY] = centre(current ?? within);
  const ahead = buttons.flatMap((button) => {
    const [x, y] = centre(button);
    const along = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    // Sideways stays in its row; up and down take the next row, however it is divided.
    return along > 8 && (dy !== 0 || aside < 16) ? { button, cost: along + aside / 4 } : [];
  });
  (current ? ahead.sort((a, b) => a.cost - b.cost)[0]?.button : buttons[0])?.focus();
  return true;
}
