import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t as coach } from '../../play/coach/messages/index.ts';
import { MASTERY, solvedIn } from '../../progress/course.ts';

/** How each of an idea's last puzzles went. One that was skipped is undefined. */
export function Marks({ recent }: { recent: readonly (boolean | undefined)[] }): VNode {
  return (
    <span class="marks" role="img" aria-label={coach().solvedOf(solvedIn(recent), recent.length)}>
      {Array.from({ length: MASTERY.of }, (_, index) => {
        const solved = recent[index];
        if (solved === undefined) return <i key={index} />;
        return solved ? <Check key={index} class="good" /> : <X key={index} class="bad" />;
      })}
    </span>
  );
}
