import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { type GameKey, moveFocus, useGameKeys } from '../../../../ui/keyboard.ts';
import { Page } from '../../../../ui/page.tsx';
import { useWatching } from '../../../../ui/watching.ts';
import { HelpButton, HelpDialog } from '../../../../ui/widgets/help.tsx';
import type { Shell } from '../../../game.ts';
import { helpText } from '../../play/describe.ts';
import { actionFor } from '../../play/keys.ts';
import type { NumbersPlay } from '../../play/play.ts';
import { ResultCard } from '../result/result-card.tsx';
import { ReviewDialog } from '../result/review-dialog.tsx';
import { Controls } from './controls.tsx';
import { MessageLine } from './message-line.tsx';
import { StepsPanel } from './steps.tsx';
import { Target } from './target.tsx';
import { Operators, Tiles } from './tiles.tsx';
import { useFocusRescue } from './use-focus-rescue.ts';
import './game.css';

type Props = {
  shell: Shell;
  play: NumbersPlay;
  title: string;
  tools?: ComponentChildren;
  /** Another name for New game. */
  nextLabel?: string;
  children?: ComponentChildren;
};

/** A round of Bir İşlem, wherever its deals come from. */
export function GameScreen({ shell, play, title, tools, nextLabel, children }: Props): VNode {
  const [overlay, setOverlay] = useState<'help' | 'review' | 'expression'>();
  const close = (): void => setOverlay(undefined);
  const game = useRef<HTMLDivElement>(null);
  const { table } = play;
  const playing = table.current.value;
  const finished = playing && isFinished(playing.round) ? playing.round : undefined;

  useWatching(play, {
    setWatched: (watched) => table.setWatched(watched),
    catchUp: () => table.catchUp() || table.reconsider(),
    underWay: () => table.current.value?.round.result === undefined,
  });

  useGameKeys(shell.settings, ({ key, repeat, control, inField }: GameKey): boolean => {
    if (inField) return false;
    if (key === '?' || (key === '=' && play.can('accept'))) {
      setOverlay(key === '?' ? 'help' : 'expression');
      return true;
    }
    if ((key === 'Enter' || key === ' ') && control && !play.board.isTyping) return false;
    // A held key must not deal game after game.
    if (repeat && actionFor(key) && key !== 'Backspace') return true;
    return moveFocus(game.current, key) || play.press(key);
  });

  useFocusRescue(game);
  useLayoutEffect(close, [playing?.round.id, finished === undefined]);

  const bar = (
    <>
      {tools}
      <HelpButton onClick={() => setOverlay('help')} />
    </>
  );
  return (
    <Page title={title} tools={bar}>
      {/* Drawn before the deal has come, so that little is left to do when it does. */}
      <div class={`numbers-game ${finished ? 'over' : ''}`} ref={game}>
        {playing && <Target table={table} round={playing.round} />}
        <div class="pieces">
          {playing ? <Tiles play={play} state={playing.state} /> : <div />}
          <Operators play={play} disabled={!play.can('accept')} />
        </div>
        <MessageLine play={play} typing={overlay === 'expression'} onTyped={close} />
        <div class="side">
          {playing && finished ? (
            <ResultCard
              round={finished}
              state={playing.state}
              solution={play.solution.value}
              onReview={() => setOverlay('review')}
            />
          ) : (
            <StepsPanel steps={playing?.state.steps ?? []} />
          )}
        </div>
        <Controls play={play} over={finished !== undefined} nextLabel={nextLabel} />
      </div>
      {overlay === 'help' && <HelpDialog help={helpText(playing?.round.mode)} onClose={close} />}
      {overlay === 'review' && finished && (
        <ReviewDialog
          player={shell}
          round={finished}
          onRetry={(moves) => play.retry(finished, moves)}
          onClose={close}
        />
      )}
      {children}
    </Page>
  );
}
