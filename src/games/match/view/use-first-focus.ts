import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Each screen begins at its top, with the focus on its `data-first`, so that Enter goes on. */
export function useFirstFocus(inputs: readonly unknown[]): RefObject<HTMLDivElement | null> {
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    screen.current?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
  }, inputs);
  return screen;
}
