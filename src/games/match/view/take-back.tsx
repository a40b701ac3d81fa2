import type { VNode } from 'preact';
import { t } from '../messages/index.ts';
import type { MatchPlay } from '../play/play.ts';

/** The ways back from a mistake: a mark, a number, or Next round. */
export function TakeBack({ play }: { play: MatchPlay }): VNode {
  const { phase, bouts = [] } = play.state ?? {};
  const isMarking = phase?.name === 'showing' || phase?.name === 'scored';
  const hasEntry = isMarking ? phase.bout.marks.length > 0 : phase?.name !== 'thinking' && bouts.length > 0;
  const button = (type: 'back' | 'reopen', label: string): VNode => (
    <button type="button" class="button quiet" onClick={() => play.play({ type })}>
      {label}
    </button>
  );
  return (
    <>
      {hasEntry && button('back', t().takeBack)}
      {isMarking && button('reopen', t().declarations)}
    </>
  );
}
