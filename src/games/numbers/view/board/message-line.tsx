import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { t } from '../../messages/index.ts';
import { isRefusal } from '../../play/board.ts';
import { describeDraft, describeEnding, describeNotice, describeScore } from '../../play/describe.ts';
import type { NumbersPlay } from '../../play/play.ts';
import './message-line.css';

type Props = { play: NumbersPlay; typing: boolean; onTyped(): void };

/** One line of fixed height for hints, refusals and the expression field, so that nothing jumps. */
export function MessageLine({ play, typing, onTyped }: Props): VNode {
  const notice = play.board.notice.value;
  const round = play.table.current.value?.round;
  const ending = round && isFinished(round) ? `${describeEnding(round)} ${describeScore(round)}` : undefined;
  // A step and a result are on screen already, and need only be spoken.
  const spokenOnly = ending !== undefined || !notice || notice.kind === 'step';
  const look = spokenOnly || typing ? 'for-readers' : isRefusal(notice) ? 'bad' : notice.kind;
  const offerPrevious = spokenOnly && round?.moves.length === 0 && play.can('resume');
  const draft = spokenOnly && describeDraft(play);
  return (
    <div class="message-line">
      <p role="status" class={look}>
        {ending ?? (notice ? describeNotice(notice) : round && `${t().target} ${round.puzzle.target}`)}
      </p>
      {typing && <ExpressionField play={play} onDone={onTyped} />}
      {!typing && draft && <p class="draft">{draft}</p>}
      {!typing && !draft && offerPrevious && (
        <button type="button" class="button quiet link" onClick={() => play.use('resume')}>
          {t().controls.resume}
        </button>
      )}
    </div>
  );
}

function ExpressionField({ play, onDone }: { play: NumbersPlay; onDone(): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const played = play.playExpression(input.current?.value ?? '');
    if (played.ok) onDone();
    else setProblem(played.reason);
  };
  return (
    <form
      class="expression"
      onSubmit={submit}
      onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && onDone()}
    >
      <input
        ref={input}
        type="text"
        aria-label={t().expression}
        aria-invalid={problem !== ''}
        placeholder="(100 + 3) × 7"
        autoComplete="off"
        onInput={() => setProblem('')}
      />
      <button type="submit" class="button">
        {t().playExpression}
      </button>
      {problem && (
        <p role="alert" class="card bad">
          {problem}
        </p>
      )}
    </form>
  );
}
