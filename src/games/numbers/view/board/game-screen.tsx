import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { type GameKey, moveFocus, useGameKeys } from '../../../../ui/keyboard.ts';
import { NoticeArea } from '../../../../ui/notices.tsx';
import { Page } from '../../../../ui/page.tsx';
import { useWatching } from '../../../../ui/watching.ts';
import { ConfirmDialog } from '../../../../ui/widgets/confirm-button.tsx';
import { openHelp } from '../../../../ui/widgets/help.tsx';
import type { Shell } from '../../../game.ts';
import { t } from '../../messages/index.ts';
import { helpText } from '../../play/describe.ts';
import { actionFor } from '../../play/keys.ts';
import type { NumbersPlay } from '../../play/play.ts';
import { modeOf } from '../../rules/modes.ts';
import { useFinale } from '../result/finale.tsx';
import { ResultCard, Ways } from '../result/result-card.tsx';
import { ReviewBoard } from '../result/review.ts';
import { PlayControls, ResultControls } from './controls.tsx';
import { ExpressionField, type Typed } from './expression-field.tsx';
import { MessageLine } from './message-line.tsx';
import { StepsPanel } from './steps.tsx';
import { Target } from './target.tsx';
import { Operators, Tiles } from './tiles.tsx';
import { useBoardCues } from './use-board-cues.ts';
import { useFocusRescue } from './use-focus-rescue.ts';
import './game.css';

type Props = {
  shell: Shell;
  play: NumbersPlay;
  title: string;
  tools?: ComponentChildren;
  inDaily?: boolean;
  children?: ComponentChildren;
};

/** A round of Bir İşlem, wherever its deals come from. */
export function GameScreen({ shell, play, title, tools, inDaily = false, children }: Props): VNode {
  const [review, setReview] = useState<{ of: string; isOpen: boolean }>();
  const [typed, setTyped] = useState<Typed>();
  const game = useRef<HTMLDivElement>(null);
  const { table, board } = play;
  const playing = table.current.value;
  const finished = playing && isFinished(playing.round) ? playing.round : undefined;
  const wasReviewed = review !== undefined && review.of === finished?.id;
  const reviewed = wasReviewed && review.isOpen ? finished : undefined;
  const question = play.question.value;
  const finale = useFinale(game, reviewed ? undefined : playing?.state);

  useWatching(table);

  useGameKeys(({ shortcut: key, repeat, control, inField }: GameKey): boolean => {
    if (inField) return false;
    if (key === '?') openHelp();
    else if (key === '=' && play.can('accept')) setTyped({});
    else if ((key === 'Enter' || key === ' ') && control) return false;
    // A held key must not deal game after game.
    else if (repeat && actionFor(key) && key !== 'Backspace') return true;
    else return (!reviewed && moveFocus(game.current, key)) || play.press(key);
    return true;
  });

  useBoardCues(play);
  useFocusRescue(game);
  useLayoutEffect(() => setTyped(undefined), [playing?.round.id, finished === undefined]);
  // Whatever the board has to say next, such as a hint, takes the line from an expression's problem.
  useLayoutEffect(() => setTyped((open) => open && {}), [board.notice.value]);

  return (
    <Page title={title} tools={tools} hasSound help={helpText(playing?.round)} isBoard>
      <div class="board-frame" ref={game}>
        {reviewed ? (
          <ReviewBoard
            player={shell}
            round={reviewed}
            onRetry={(moves) => play.retry(reviewed, moves)}
            onClose={() => setReview({ of: reviewed.id, isOpen: false })}
          />
        ) : (
          playing && (
            <div class={`numbers-game ${finished ? 'over' : ''} ${wasReviewed ? 'seen' : ''}`}>
              <Target {...playing} elapsedMs={table.shownMs}>
                {finale}
              </Target>
              {finished ? (
                <ResultCard key={finished.id} player={shell} round={finished} state={playing.state} />
              ) : (
                <div class="pieces">
                  <Tiles key={playing.round.id} state={playing.state} input={play} />
                  {typed ? (
                    <ExpressionField
                      typed={typed}
                      setTyped={setTyped}
                      play={(text) => play.playExpression(text)}
                    />
                  ) : (
                    <Operators
                      board={board}
                      ops={modeOf(playing.round).recipe.ops}
                      onPick={(op) => play.pickOperator(op)}
                    />
                  )}
                </div>
              )}
              <MessageLine play={play} problem={typed?.problem} />
              <div class="side">
                {finished ? (
                  <Ways steps={playing.state.steps} answer={play.solution.value} />
                ) : (
                  <StepsPanel steps={playing.state.steps} />
                )}
              </div>
              <NoticeArea />
              {finished ? (
                <ResultControls
                  play={play}
                  round={finished}
                  inDaily={inDaily}
                  onReview={() => setReview({ of: finished.id, isOpen: true })}
                />
              ) : (
                <PlayControls play={play} inDaily={inDaily} />
              )}
            </div>
          )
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
      {children}
    </Page>
  );
}
