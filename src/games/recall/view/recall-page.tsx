import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { OWN_PREFIX } from '../../../people/bundled-sets.ts';
import type { Face } from '../../../people/faces.ts';
import { BadLink } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { LikenessPlay } from '../play/likeness.ts';
import { type Linked, readLink } from '../play/link.ts';
import { RecallPlay } from '../play/play.ts';
import type { Puzzle } from '../rules/record.ts';
import { GameScreen } from './board/game-screen.tsx';
import { LikenessScreen } from './likeness/likeness-screen.tsx';
import { facesFor } from './round-pictures.ts';
import { StartScreen } from './start-screen.tsx';

export function RecallPage({ shell, params }: PageProps): VNode | null {
  const link = readLink(params);
  if (!link.ok) return <BadLink text={link.reason} href="#/recall" action={t().title} />;
  return <Visit shell={shell} link={link.value} />;
}

function Visit({ shell, link }: Pick<PageProps, 'shell'> & { link: Linked }): VNode | null {
  const [screen, setScreen] = useState<'start' | 'recall' | 'likeness'>();
  const [linked, setLinked] = useState(link);
  const facesOf = (puzzle: Puzzle): Face[] => {
    const { ids, name } = facesFor(puzzle, shell.pictureSets.all.value);
    return ids.map((id) => ({ id, name: name(id) }));
  };
  const leave = (): void => setScreen('start');
  const recall = useMemo(() => new RecallPlay(shell, { shelf: 'main', facesOf, leave }), []);
  const likeness = useMemo(() => new LikenessPlay(shell, leave), []);
  const setsLoaded = useLoaded(() => shell.pictureSets.load().then(() => true), []);

  // A game under way goes on, unless the link asks for another kind. After a reload, it always does.
  useLayoutEffect(() => {
    if (screen) return;
    const onScreen = recall.table.saved.onScreen();
    const [run, trials] = [recall.table.resumable(), likeness.table.resumable()];
    const asksFor = (mode: string, set?: string): boolean =>
      (link.mode ?? mode) === mode && (link.set ?? set) === set;
    if (trials && (trials.id === onScreen || (asksFor('likeness') && (!run || run.id !== onScreen)))) {
      likeness.open(trials);
      return setScreen('likeness');
    }
    if (run?.puzzle.set.startsWith(OWN_PREFIX) && !setsLoaded) return;
    const goesOn =
      run && (run.id === onScreen || asksFor(run.mode, run.puzzle.set)) && facesOf(run.puzzle).length > 0;
    if (goesOn) recall.open(run);
    setScreen(goesOn ? 'recall' : 'start');
  }, [setsLoaded]);

  if (!screen) return null;
  if (screen === 'recall') return <GameScreen shell={shell} play={recall} title={t().title} />;
  if (screen === 'likeness') return <LikenessScreen shell={shell} play={likeness} />;
  return (
    <StartScreen
      shell={shell}
      linked={linked}
      unlink={(choice) => setLinked((now) => ({ ...now, [choice]: undefined }))}
      onStart={(mode, puzzle) => {
        if (mode === 'likeness') likeness.begin(puzzle.intervalMs);
        else recall.begin({ mode, puzzle, origin: 'dealt' });
        setScreen(mode === 'likeness' ? mode : 'recall');
      }}
    />
  );
}
