import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What is wrong with a form. It brings itself into view. */
export function Problem({ text }: { text: string | undefined }): VNode | null {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => line.current?.scrollIntoView({ block: 'nearest' }), [text]);
  return text ? (
    <p class="bad problem" role="alert" ref={line}>
      {text}
    </p>
  ) : null;
}
