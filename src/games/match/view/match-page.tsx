import { Flag, Maximize, Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { setting } from '../../../storage/settings.ts';
import { useGameKeys } from '../../../ui/keyboard.ts';
import { Page } from '../../../ui/page.tsx';
import { ring, useAudioAwake } from '../../../ui/sound.ts';
import { useWatching } from '../../../ui/watching.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { ConfirmButton } from '../../../ui/widgets/confirm-button.tsx';
import { IconButton } from '../../../ui/widgets/icon-button.tsx';
import type { Shell } from '../../game.ts';
import { t as numbers } from '../../numbers/messages/index.ts';
import { search } from '../../numbers/view/worker/search.ts';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { MatchPlay } from '../play/play.ts';
import { type MatchState, scoredBouts } from '../rules/rules.ts';
import { Declarations } from './declarations.tsx';
import { FinalResult } from './final-result.tsx';
import { BoutReview } from './review.tsx';
import { RoundScore } from './round-score.tsx';
import { MatchSetup } from './setup.tsx';
import { Dealing, Thinking } from './thinking.tsx';
import { useFirstFocus } from './use-first-focus.ts';
import { placeLeft, useReviewed } from './use-place.ts';
import { RightWorking, Working } from './working.tsx';
import './match.css';

const heardSetting = setting('match.clockHeard', v.boolean(), true);
const TICKING_SECONDS = 5;

export function MatchPage({ shell }: PageProps): VNode {
  const play = useMemo(() => {
    const play = new MatchPlay(shell, search.run);
    play.resume(placeLeft().match);
    return play;
  }, []);
  const { state } = play;
  return state ? (
    <UnderWay shell={shell} play={play} state={state} />
  ) : (
    <MatchSetup shell={shell} play={play} />
  );
}

function UnderWay({ shell, play, state }: { shell: Shell; play: MatchPlay; state: MatchState }): VNode {
  const { settings } = shell;
  const { puzzle, bouts } = state;
  const proven = play.proven.value;
  const phase = proven ? ({ name: 'proven', ...proven } as const) : state.phase;
  const heard = settings.get(heardSetting);
  useWatching(play.table);
  useClockSounds(play, heard);
  // A held key must not run through the phases.
  useGameKeys(({ key, repeat }) => repeat && key === 'Enter');

  const [reviewed, review] = useReviewed(play.table.last()?.id);
  const screen = useFirstFocus([phase.name, phase.name === 'showing' && phase.player, reviewed]);

  const isOver = phase.name === 'over';
  // Another tab may play on, and no clock must run behind a review.
  const bout = (isOver || phase.name === 'scored') && scoredBouts(state)[reviewed ?? -1];
  if (bout) return <BoutReview shell={shell} state={state} bout={bout} onClose={() => review()} />;

  const tools = (
    <>
      {!isOver && (
        <IconButton
          label={t().clockSound}
          Icon={heard ? Volume2 : VolumeX}
          pressed={heard}
          onClick={() => settings.set(heardSetting, !heard)}
        />
      )}
      {document.fullscreenEnabled && (
        <IconButton label={t().fullScreen} Icon={Maximize} onClick={toggleFullScreen} />
      )}
      {!isOver && (
        <ConfirmButton label={t().end} Icon={Flag} consequence={t().endNote} onConfirm={() => play.end()} />
      )}
    </>
  );
  return (
    <Page
      title={isOver ? numbers().match : t().round(bouts.length + 1, puzzle.rounds)}
      class="match"
      tools={tools}
    >
      <div class={`match-screen ${phase.name}`} ref={screen}>
        {phase.name === 'dealing' && <Dealing play={play} state={state} />}
        {(phase.name === 'ready' || phase.name === 'thinking') && (
          <Thinking play={play} puzzle={puzzle} phase={phase} />
        )}
        {phase.name === 'declaring' && <Declarations play={play} puzzle={puzzle} phase={phase} />}
        {phase.name === 'showing' && <Working key={phase.player} play={play} puzzle={puzzle} phase={phase} />}
        {phase.name === 'proven' && <RightWorking play={play} puzzle={puzzle} proven={phase} />}
        {phase.name === 'scored' && (
          <RoundScore play={play} state={state} bout={phase.bout} onReview={review} />
        )}
        {isOver && (
          <FinalResult shell={shell} state={state} onReview={review}>
            <Button label={t().newMatch} onClick={() => play.table.putAway()} />
            <Button look="primary" label={t().playAgain} onClick={() => play.begin(puzzle)} />
          </FinalResult>
        )}
      </div>
    </Page>
  );
}

function useClockSounds(play: MatchPlay, heard: boolean): void {
  useAudioAwake(heard);
  useLayoutEffect(() => {
    let lastLeft: number | undefined;
    return play.thoughtMs.subscribe((usedMs) => {
      const left = (play.state?.puzzle.custom.seconds ?? 0) - Math.floor(usedMs / 1000);
      if (heard && usedMs > 0 && left !== lastLeft && left <= TICKING_SECONDS)
        ring(left > 0 ? 'tick' : 'timeUp');
      lastLeft = left;
    });
  }, [heard]);
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
