import { useLayoutEffect, useRef } from 'preact/hooks';

declare global {
  interface WindowEventMap {
    /** It bubbles from the document. */
    visibilitychange: Event;
    'zihin-help': Event;
  }
}

/** Listens to the window for as long as the component is drawn. */
export function useListener<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of types)
      addEventListener(type, (event) => latest.current(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
