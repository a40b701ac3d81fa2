import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { isRefusal } from '../../play/board.ts';
import { RUNGS } from '../../play/coach/hints.ts';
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
import { Sums } from '../sums.tsx';
import './message-line.css';

/** A hint longer than this is set smaller, to stay within the line. */
const LONG_HINT = 110;

/** One line of fixed height for hints and refusals, so that nothing jumps. `problem` is that of a typed expression. */
export function MessageLine({ play, problem }: { play: NumbersPlay; problem: string | undefined }): VNode {
  const notice = play.board.notice.value;
  const { round, state } = play.table.current.value ?? {};
  const ending = round && isFinished(round) ? `${describeEnding(round)} ${describeScore(round)}` : undefined;
  // These are on screen already, and need only be spoken.
  const spokenOnly = ending !== undefined || !notice || notice.kind === 'step' || notice.kind === 'position';
  const look = spokenOnly || problem ? 'for-readers' : isRefusal(notice) ? 'bad' : notice.kind;
  const isFree = spokenOnly && !problem;
  const canResume = round?.moves.length === 0 && play.can('resume');
  const guide = isFree && !canResume && state && play.time.guide.value && describeGuide(play.board, state);
  const draft = isFree && (!guide || play.board.digits.value) && describeDraft(play.board, state);
  const text = ending ?? (notice ? describeNotice(notice) : state && describePosition(state));
  const left = !ending && notice && state && describeLeft(notice, state);
  // It shows that another press has more to give.
  const rung =
    !ending && notice?.kind === 'hint' && notice.hint.kind === 'step' && notice.rung < RUNGS
      ? notice.rung
      : undefined;
  // The same words are spoken again only if they are a new node.
  const told = useRef(0);
  useMemo(() => told.current++, [notice]);
  return (
    <div class="message-line">
      <p
        role="status"
        class={look}
        data-long={(text?.length ?? 0) > LONG_HINT || undefined}
        data-rung={rung && `${rung}/${RUNGS}`}
      >
        <span key={told.current}>
          <Sums text={text} />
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
        <p class="guide" aria-live="polite">
          {guide}
        </p>
      )}
      {isFree && !draft && canResume && (
        <Button look="quiet link" label={t().controls.resume} onClick={() => play.use('resume')} />
      )}
    </div>
  );
}
