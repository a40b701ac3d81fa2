import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { quoted } from '../../../core/text.ts';
import { isBundled } from '../../../people/bundled-sets.ts';
import { type Pictures, picturesOf } from '../../../people/view/face-image.tsx';
import { BadLink } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { RecallPlay } from '../play/play.ts';
import { readInterval } from '../play/settings.ts';
import { GameScreen } from './board/game-screen.tsx';
import { StartScreen } from './start-screen.tsx';

export function RecallPage({ shell, params }: PageProps): VNode | null {
  const [screen, setScreen] = useState<'start' | 'game'>();
  const play = useMemo(() => {
    const pictures = (set: string): Pictures => picturesOf(set, shell.pictureSets.all.value);
    return new RecallPlay(shell, {
      shelf: 'main',
      facesOf: (set) => pictures(set).ids,
      nameOf: (set, id) => pictures(set).name(id),
      leave: () => setScreen('start'),
    });
  }, []);
  const setsLoaded = useLoaded(() => shell.pictureSets.load().then(() => true), []);

  useLayoutEffect(() => {
    if (screen) return;
    const last = play.table.resumable();
    if (last && !isBundled(last.puzzle.set) && !setsLoaded) return;
    const resumable = last && picturesOf(last.puzzle.set, shell.pictureSets.all.value).ids.length > 0;
    if (resumable) play.open(last);
    setScreen(resumable ? 'game' : 'start');
  }, [setsLoaded]);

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
