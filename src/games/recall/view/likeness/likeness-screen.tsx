import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { common } from '../../../../i18n/messages/index.ts';
import { moveFocus, useGameKeys } from '../../../../ui/keyboard.ts';
import { NoticeArea } from '../../../../ui/notices.tsx';
import { Page } from '../../../../ui/page.tsx';
import { useCues } from '../../../../ui/sound.ts';
import { useWatching } from '../../../../ui/watching.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { openHelp } from '../../../../ui/widgets/help.tsx';
import type { Shell } from '../../../game.ts';
import { t } from '../../messages/index.ts';
import { likenessHelp } from '../../play/describe-likeness.ts';
import type { LikenessPlay } from '../../play/likeness.ts';
import { LikenessOver } from './result.tsx';
import { TrialView } from './trial.tsx';
import './likeness.css';

export function LikenessScreen({ shell, play }: { shell: Shell; play: LikenessPlay }): VNode {
  const board = useRef<HTMLDivElement>(null);
  const playing = play.table.current.value;
  const phase = play.phase?.name;

  useWatching(play.table, play);
  // The control that had the focus goes with each phase.
  useLayoutEffect(() => board.current?.focus({ preventScroll: true }), [phase]);
  useGameKeys(({ key, shortcut, repeat, control }) => {
    const activates = key === 'Enter' || key === ' ';
    // The arrow that hid the person must not go on to move among the four.
    if (repeat) return key !== 'Tab' && phase !== 'over';
    if (key === '?') openHelp();
    else if (key === 'Escape') play.quit();
    else if (phase === 'over' && shortcut.toLowerCase() === 'r') play.playAgain();
    else if (phase === 'choosing' && /^[1-4]$/.test(key)) play.pick(Number(key) - 1);
    else if (phase === 'missed' && activates && !control) play.next();
    else if (key === 'ArrowRight' && (phase === 'showing' || phase === 'waiting')) play.skip();
    else return moveFocus(board.current, key);
    return true;
  });
  useCues(play.table.current, (now, before) => {
    const isJudged =
      now && now.round.id === before?.round.id && now.state.trials.length > before.state.trials.length;
    return isJudged ? (now.state.trials.at(-1)?.correct ? 'step' : 'miss') : undefined;
  });

  const finished = playing && isFinished(playing.round) ? playing.round : undefined;
  return (
    <Page
      title={t().modes.likeness}
      class="recall-page recall-accent"
      tools={!finished && <Button look="quiet" label={common().quit} onClick={() => play.quit()} />}
      hasSound
      help={likenessHelp()}
      isBoard={!finished}
    >
      {finished && <LikenessOver shell={shell} play={play} round={finished} />}
      {playing && !finished && (
        <div class="likeness" tabIndex={-1} ref={board}>
          <TrialView play={play} state={playing.state} />
          <NoticeArea />
        </div>
      )}
    </Page>
  );
}
