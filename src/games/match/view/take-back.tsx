import type { VNode } from 'preact';
import { Button } from '../../../ui/widgets/button.tsx';
import { t } from '../messages/index.ts';
import type { MatchPlay } from '../play/play.ts';

/** The ways back from a mistake: a mark, a number, or Next round. */
export function TakeBack({ play }: { play: MatchPlay }): VNode {
  const { phase, bouts = [] } = play.state ?? {};
  const isMarking = phase?.name === 'showing' || phase?.name === 'scored';
  const hasEntry = isMarking ? phase.bout.marks.length > 0 : phase?.name !== 'thinking' && bouts.length > 0;
  return (
    <>
      {hasEntry && <Button look="quiet" label={t().takeBack} onClick={() => play.play({ type: 'back' })} />}
      {isMarking && (
        <Button look="quiet" label={t().declarations} onClick={() => play.play({ type: 'reopen' })} />
      )}
    </>
  );
}
