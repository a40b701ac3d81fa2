import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isFinished } from '../../../core/round.ts';
import { quoted } from '../../../core/text.ts';
import { isBundled } from '../../../pictures/bundled-sets.ts';
import { picturesOf } from '../../../pictures/view/face-image.tsx';
import { BadLink } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { RecallPlay } from '../play/play.ts';
import { readInterval } from '../play/settings.ts';
import { GameScreen } from './board/game-screen.tsx';
import { StartScreen } from './start-screen.tsx';

/** Marks that this tab is showing Game over, so that a reload shows it again but a later visit does not. */
const SHOWN_KEY = 'zihin:recall-on-screen';

export function RecallPage({ shell, params }: PageProps): VNode | null {
  const [screen, setScreen] = useState<'start' | 'game'>();
  const play = useMemo(() => {
    const facesOf = (set: string): readonly string[] => picturesOf(set, shell.pictureSets.all.value).ids;
    return new RecallPlay(shell, { place: 'main', facesOf, leave: () => setScreen('start') });
  }, []);
  const setsLoaded = useLoaded(() => shell.pictureSets.load().then(() => true), []);

  useLayoutEffect(() => {
    if (screen) return;
    const last = play.table.last();
    const wanted = last && (!isFinished(last) || shell.tabStore.readText(SHOWN_KEY) === last.id);
    if (wanted && !isBundled(last.puzzle.set) && !setsLoaded) return;
    const resumable = wanted && picturesOf(last.puzzle.set, shell.pictureSets.all.value).ids.length > 0;
    if (resumable) play.open(last);
    setScreen(resumable ? 'game' : 'start');
  }, [setsLoaded]);

  const shownId = screen === 'game' ? play.table.current.value?.round.id : undefined;
  useLayoutEffect(() => {
    if (!shownId) return;
    shell.tabStore.writeText(SHOWN_KEY, shownId);
    return () => void shell.tabStore.writeText(SHOWN_KEY, null);
  }, [shownId]);

  const intervalText = params.get('interval');
  const intervalMs = intervalText === null ? undefined : readInterval(intervalText);
  if (intervalText !== null && intervalMs === undefined) {
    return <BadLink text={t().badInterval(quoted(intervalText))} href="#/recall" action={t().title} />;
  }
  if (!screen) return null;
  if (screen === 'game') return <GameScreen shell={shell} play={play} title={t().title} />;
  return (
    <StartScreen
      shell={shell}
      linkedIntervalMs={intervalMs}
      onStart={(setup) => {
        play.begin({ ...setup, origin: 'dealt' });
        setScreen('game');
      }}
    />
  );
}
