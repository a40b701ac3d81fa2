import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { type GameKey, moveFocus, useGameKeys } from '../../../../ui/keyboard.ts';
import { NoticeArea } from '../../../../ui/notices.tsx';
import { onDemand } from '../../../../ui/on-demand.tsx';
import { Page } from '../../../../ui/page.tsx';
import { useWatching } from '../../../../ui/watching.ts';
import { ConfirmDialog } from '../../../../ui/widgets/confirm-button.tsx';
import { openHelp } from '../../../../ui/widgets/help.tsx';
import type { Shell } from '../../../game.ts';
import { t } from '../../messages/index.ts';
import { helpText } from '../../play/describe.ts';
import { actionFor, DECLARE_KEY } from '../../play/keys.ts';
import type { NumbersPlay } from '../../play/play.ts';
import { useFinale } from '../result/finale.tsx';
import { ReviewBoard } from '../result/review.tsx';
import { PlayControls } from './controls.tsx';
import type { Typed } from './expression-field.tsx';
import { MessageLine } from './message-line.tsx';
import { Pieces } from './pieces.tsx';
import { StepsPanel } from './steps.tsx';
import { Target } from './target.tsx';
import { useBoardCues } from './use-board-cues.ts';
import { useFocusRescue } from './use-focus-rescue.ts';
import { useReview } from './use-review.ts';
import './game.css';

const Result = onDemand(async () => (await import('../result/result.tsx')).Result);

type Props = {
  shell: Shell;
  play: NumbersPlay;
  title: string;
  tools?: ComponentChildren;
  back?: string;
  /** Its puzzles come one after another, so New game is Next. */
  inSeries?: boolean;
};

/** A round of Bir İşlem, wherever its deals come from. */
export function GameScreen({ shell, play, title, tools, back, inSeries = false }: Props): VNode {
  const [typed, setTyped] = useState<Typed>();
  const game = useRef<HTMLDivElement>(null);
  const { table, board } = play;
  const playing = table.current.value;
  const finished = playing && isFinished(playing.round) ? playing.round : undefined;
  const review = useReview(playing?.round);
  const reviewed = review.isOpen ? finished : undefined;
  const question = play.question.value;
  const finale = useFinale(game, reviewed ? undefined : playing?.state);

  useWatching(table);

  const declare = (digit?: string): void =>
    setTyped({ declaring: { text: digit ?? String(playing?.round.puzzle.target), isOffer: !digit } });

  useGameKeys(({ shortcut: key, repeat, control, inField }: GameKey): boolean => {
    if (inField) return false;
    if (key === '?') openHelp();
    else if (key === '=' && play.can('step')) setTyped({});
    else if (key.toUpperCase() === DECLARE_KEY && play.can('declare')) declare();
    else if (actionFor(key)?.type === 'digit' && play.time.awaitsDeclaration.value) declare(key);
    else if ((key === 'Enter' || key === ' ') && control) return false;
    // A held key must not deal game after game.
    else if (repeat && actionFor(key) && key !== 'Backspace') return true;
    else return (!reviewed && moveFocus(game.current, key)) || play.press(key);
    return true;
  });

  useBoardCues(play);
  useEffect(() => playing && Result.preload(), [playing === undefined]);
  useFocusRescue(game);
  useLayoutEffect(() => setTyped(undefined), [playing?.round.id, finished === undefined]);
  // Whatever the board has to say next, such as a hint, takes the line from an expression's problem.
  useLayoutEffect(() => setTyped((open) => open && { declaring: open.declaring }), [board.notice.value]);
  useLayoutEffect(
    () => setTyped((open) => (open?.declaring ? open : undefined)),
    [play.time.awaitsDeclaration.value],
  );

  return (
    <Page title={title} tools={tools} back={back} hasSound help={helpText(playing?.round)} isBoard>
      <div class="board-frame" ref={game}>
        {reviewed ? (
          <ReviewBoard
            player={shell}
            round={reviewed}
            onRetry={(moves) => play.opener.retry(reviewed, moves)}
            onClose={() => review.setOpen(false)}
          />
        ) : (
          <div class={`numbers-game ${finished ? 'over' : ''} ${review.wasOpened ? 'seen' : ''}`}>
            {playing && (
              <Target {...playing} elapsedMs={table.shownMs}>
                {finale}
              </Target>
            )}
            {playing && !finished && <Pieces {...playing} {...{ play, typed, setTyped }} />}
            {/* It is there before the deal, since a screen reader speaks only of changes. */}
            <MessageLine play={play} problem={typed?.problem} />
            {playing &&
              (finished ? (
                <Result
                  key={finished.id}
                  {...{ shell, play, inSeries }}
                  round={finished}
                  state={playing.state}
                  onReview={() => review.setOpen(true)}
                />
              ) : (
                <>
                  <div class="side">
                    <StepsPanel
                      steps={playing.state.steps}
                      isLed={play.time.guide.value !== undefined || board.notice.value !== undefined}
                    />
                  </div>
                  <NoticeArea />
                  <PlayControls
                    {...{ play, inSeries }}
                    onDeclare={typed?.declaring ? undefined : () => declare()}
                  />
                </>
              ))}
          </div>
        )}
      </div>
      {question && (
        <ConfirmDialog
          title={t().giveUp.title}
          consequence={t().giveUp[question]}
          action={t().giveUp.confirm}
          onAnswer={(confirmed) => play.answer(confirmed)}
        />
      )}
    </Page>
  );
}
