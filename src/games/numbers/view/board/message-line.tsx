import type { VNode } from 'preact';
import { isFinished } from '../../../../core/round.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';
import { isRefusal } from '../../play/board.ts';
import { describeDraft, describeEnding, describeNotice, describeScore } from '../../play/describe.ts';
import type { NumbersPlay } from '../../play/play.ts';
import './message-line.css';

/** One line of fixed height for hints and refusals, so that nothing jumps. `problem` is that of a typed expression. */
export function MessageLine({ play, problem }: { play: NumbersPlay; problem: string | undefined }): VNode {
  const notice = play.board.notice.value;
  const round = play.table.current.value?.round;
  const ending = round && isFinished(round) ? `${describeEnding(round)} ${describeScore(round)}` : undefined;
  // A step and a result are on screen already, and need only be spoken.
  const spokenOnly = ending !== undefined || !notice || notice.kind === 'step';
  const look = spokenOnly || problem ? 'for-readers' : isRefusal(notice) ? 'bad' : notice.kind;
  const isFree = spokenOnly && !problem;
  const draft = isFree && describeDraft(play.board, play.table.current.value?.state);
  return (
    <div class="message-line">
      <p role="status" class={look}>
        {ending ?? (notice ? describeNotice(notice) : round && `${t().target} ${round.puzzle.target}`)}
      </p>
      {problem && (
        <p role="alert" class="bad">
          {problem}
        </p>
      )}
      {draft && <p class="draft">{draft}</p>}
      {isFree && !draft && round?.moves.length === 0 && play.can('resume') && (
        <Button look="quiet link" label={t().controls.resume} onClick={() => play.use('resume')} />
      )}
    </div>
  );
}
