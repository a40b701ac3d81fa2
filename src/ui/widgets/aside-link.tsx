import type { ComponentChildren, VNode } from 'preact';
import { noteInEntry } from '../entry.ts';

type Props = { href: string; round: string; inReview?: boolean; children: ComponentChildren };

/** A link out of a round's result or review, to a page whose way back returns there. */
export function AsideLink({ href, round, inReview = false, children }: Props): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    noteInEntry({ left: { round, inReview } });
    location.assign(href);
    noteInEntry({ isAside: true });
  };
  return (
    <a href={href} onClick={follow}>
      {children}
    </a>
  );
}
