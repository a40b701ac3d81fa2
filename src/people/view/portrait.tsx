import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import './sets.css';

/** A browser reads a data address as soon as it is set, so in a long list only so many are set before they come near. */
const EAGER = 16;

/** A picture in a frame of one shape, whole and in its own proportions. `place` is its index in a list. */
export function Portrait({
  source,
  alt = '',
  place = 0,
}: {
  source: string | undefined;
  alt?: string;
  place?: number;
}): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(place < EAGER);
  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '100%' },
    );
    watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [isNear]);
  return isNear ? (
    <img class="portrait" src={source} alt={alt} draggable={false} decoding="async" />
  ) : (
    <span class="portrait" ref={frame} />
  );
}
