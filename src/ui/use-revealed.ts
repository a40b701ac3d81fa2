import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For what a tap elsewhere fills in. After `reveal()`, the element is brought into view once `content` is new and there. */
export function useRevealed<Shown extends Element>(
  content: unknown,
): [ref: RefObject<Shown | null>, reveal: () => void] {
  const ref = useRef<Shown>(null);
  const wanted = useRef(false);
  const show = (): void => ref.current?.scrollIntoView({ block: 'nearest' });
  useLayoutEffect(() => {
    if (!wanted.current || content === undefined) return;
    wanted.current = false;
    show();
  }, [content]);
  return [
    ref,
    () => {
      wanted.current = true;
      show();
    },
  ];
}
