import { Keyboard, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { moveFocus, useGameKeys } from '../../../ui/keyboard.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { IconButton } from '../../../ui/widgets/icon-button.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import { isRefusal } from '../../numbers/play/board.ts';
import { describeDraft, describeNotice } from '../../numbers/play/describe.ts';
import { actionFor } from '../../numbers/play/keys.ts';
import { ExpressionField, type Typed } from '../../numbers/view/board/expression-field.tsx';
import { StepList } from '../../numbers/view/board/steps.tsx';
import { Operators, Tiles } from '../../numbers/view/board/tiles.tsx';
import { useFocusRescue } from '../../numbers/view/board/use-focus-rescue.ts';
import { t } from '../messages/index.ts';
import type { MatchPlay, Proven } from '../play/play.ts';
import type { Match } from '../rules/record.ts';
import type { Phase } from '../rules/rules.ts';
import { TakeBack } from './take-back.tsx';
import '../../numbers/view/board/message-line.css';

type Props = { play: MatchPlay; puzzle: Match['puzzle']; phase: Phase & { name: 'showing' } };

/** One player shows how they made their number, or the host marks it. */
export function Working({ play, puzzle, phase }: Props): VNode {
  const { board, alike } = play;
  const [typed, setTyped] = useState<Typed>();
  const screen = useRef<HTMLDivElement>(null);
  const marks = [
    { key: 'N', label: t().wrong, look: 'danger', run: () => play.play({ type: 'mark', right: false }) },
    ...(alike.length > 1
      ? [{ key: 'A', label: t().allRight(alike.length), look: '', run: () => play.markAllRight() }]
      : []),
    { key: 'Y', label: t().right, look: 'primary', run: () => play.play({ type: 'mark', right: true }) },
  ];
  useFocusRescue(screen);
  useGameKeys(({ shortcut: key, repeat, control, inField }) => {
    if (inField || ((key === 'Enter' || key === ' ') && control)) return false;
    const mark = marks.find((each) => each.key === key.toUpperCase());
    if (mark && !repeat) mark.run();
    else if (key === '=') setTyped({});
    else if (board.press(key) === 'undo') board.undo();
    else return actionFor(key) !== undefined || moveFocus(screen.current, key);
    return true;
  });

  const notice = board.notice.value;
  const problem =
    typed?.problem ?? play.objection.value ?? (notice && isRefusal(notice) && describeNotice(notice));
  const draft = describeDraft(board, phase.board);
  return (
    <div class="working" ref={screen}>
      <h2 tabIndex={-1} data-first>
        <bdi class="match-name">{puzzle.players[phase.player]}</bdi> {t().declares(phase.board.puzzle.target)}
      </h2>
      <div class="pieces">
        <Tiles state={phase.board} input={{ board, pickTile: (slot) => board.pickTile(slot) }} />
        {typed ? (
          <ExpressionField typed={typed} setTyped={setTyped} play={(text) => play.playExpression(text)} />
        ) : (
          <Operators board={board} ops={puzzle.custom.recipe.ops} onPick={(op) => board.pickOperator(op)} />
        )}
      </div>
      <div class="working-notes">
        <div class="message-line">
          <p role="status" class={problem ? 'bad' : draft ? 'draft' : 'note'}>
            {problem || draft || (phase.board.steps.length === 0 && t().showNote)}
          </p>
        </div>
        <StepList label={numbers().steps} steps={phase.board.steps} />
      </div>
      <div class="spread centred working-tools">
        <IconButton label={numbers().controls.undo} Icon={Undo2} onClick={() => board.undo()} />
        <IconButton
          label={t().typeWorking}
          Icon={Keyboard}
          pressed={!!typed}
          onClick={() => setTyped(typed ? undefined : {})}
        />
        <TakeBack play={play} />
      </div>
      <div class="action-bar">
        {marks.map(({ key, label, look, run }) => (
          <button
            key={key}
            type="button"
            class={`button ${look}`}
            aria-label={label}
            aria-keyshortcuts={key}
            onClick={run}
          >
            {label} <kbd>{key}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}

/** A working that made its number stays up for the room to see. */
export function RightWorking({
  play,
  puzzle,
  proven,
}: Pick<Props, 'play' | 'puzzle'> & { proven: Proven }): VNode {
  return (
    <>
      <div class="stack match-middle">
        <h2>
          <bdi class="match-name">{puzzle.players[proven.player]}</bdi> {t().declares(proven.value)}
        </h2>
        <StepList label={numbers().steps} steps={proven.steps} />
        <p class="good match-verdict" role="alert">
          ✓ {t().right}
        </p>
      </div>
      <div class="action-bar">
        <TakeBack play={play} />
        <Button look="primary" label={t().goOn} data-first onClick={() => play.goOn()} />
      </div>
    </>
  );
}
