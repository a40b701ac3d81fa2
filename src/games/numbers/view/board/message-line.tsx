import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { isRefusal } from '../../play/board.ts';
import {
  describeDraft,
  describeEnding,
  describeGuide,
  describeLeft,
  describeNotice,
  describePosition,
  describeScore,
} from '../../play/describe.ts';
import type { NumbersPlay } from '../../play/play.ts';
import './message-line.css';

/** One line of fixed height for hints and refusals, so that nothing jumps. `problem` is that of a typed expression. */
export function MessageLine({ play, problem }: { play: NumbersPlay; problem: string | undefined }): VNode {
  const notice = play.board.notice.value;
  const { round, state } = play.table.current.value ?? {};
  const ending = round && isFinished(round) ? `${describeEnding(round)} ${describeScore(round)}` : undefined;
  // These are on screen already, and need only be spoken.
  const spokenOnly = ending !== undefined || !notice || notice.kind === 'step' || notice.kind === 'position';
  const look = spokenOnly || problem ? 'for-readers' : isRefusal(notice) ? 'bad' : notice.kind;
  const isFree = spokenOnly && !problem;
  const guide = isFree && state && play.guide.value && describeGuide(play.board, state);
  const draft = isFree && (!guide || play.board.digits.value) && describeDraft(play.board, state);
  const left = !ending && notice && state && describeLeft(notice, state);
  // The same words are spoken again only if they are a new node.
  const told = useRef(0);
  useMemo(() => told.current++, [notice]);
  return (
    <div class="message-line">
      <p role="status" class={look}>
        <span key={told.current}>
          {ending ?? (notice ? describeNotice(notice) : state && describePosition(state))}
        </span>
        {left && <span class="for-readers"> {left}</span>}
      </p>
      {problem && (
        <p role="alert" class="bad">
          {problem}
        </p>
      )}
      {draft && <p class="draft">{draft}</p>}
      {guide && !draft && (
        <p class="hint" aria-live="polite">
          {guide}
        </p>
      )}
      {isFree && !draft && !guide && round?.moves.length === 0 && play.can('resume') && (
        <Button look="quiet link" label={t().controls.resume} onClick={() => play.use('resume')} />
      )}
    </div>
  );
}
