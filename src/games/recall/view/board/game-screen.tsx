import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { common } from '../../../../i18n/messages/index.ts';
import { picturesOf } from '../../../../pictures/view/face-image.tsx';
import { type GameKey, useGameKeys } from '../../../../ui/keyboard.ts';
import { Page } from '../../../../ui/page.tsx';
import { useWatching } from '../../../../ui/watching.ts';
import { HelpButton, HelpDialog } from '../../../../ui/widgets/help.tsx';
import type { Shell } from '../../../game.ts';
import { helpText } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import { GameOver } from './game-over.tsx';
import { PalettePane } from './palette-pane.tsx';
import { RoundsPane } from './rounds-pane.tsx';
import './game.css';

type Props = { shell: Shell; play: RecallPlay; title: string };

export function GameScreen({ shell, play, title }: Props): VNode {
  const [helping, setHelping] = useState(false);
  const palette = useRef<HTMLFieldSetElement>(null);
  const playing = play.table.current.value;
  const set = playing?.round.puzzle.set ?? 'all';
  const ownSets = shell.pictureSets.all.value;
  const pictures = useMemo(() => picturesOf(set, ownSets), [set, ownSets]);

  useWatching(play, {
    setWatched: (watched) => play.setWatched(watched),
    catchUp: () => play.table.catchUp(),
    underWay: () => play.phase?.name !== 'over',
  });

  useGameKeys(shell.settings, ({ key, repeat, control, inField }: GameKey): boolean => {
    const over = play.phase?.name === 'over';
    const filtering = play.palette.filter.value !== '';
    const activates = key === 'Enter' || key === ' ';
    if (repeat && (over || activates || key === 'Escape')) return key !== 'Tab';
    if (play.asksForHelp(key) && !inField) {
      setHelping(true);
      return true;
    }
    const edits = key === 'Backspace' || key === ' ' ? filtering : key.length === 1;
    if (inField && edits) return false;
    if (activates && control && !inField && !filtering && !palette.current?.contains(control)) return false;
    return play.press(
      key,
      palette.current ? getComputedStyle(palette.current).gridTemplateColumns.split(' ').length : 1,
    );
  });

  const finished = playing && isFinished(playing.round) ? playing.round : undefined;
  const tools = (
    <>
      {!finished && (
        <button type="button" class="button quiet" onClick={() => play.quit()}>
          {common().quit}
        </button>
      )}
      <HelpButton onClick={() => setHelping(true)} />
    </>
  );
  return (
    <Page title={title} class="recall-page recall-accent" tools={tools}>
      {finished && <GameOver shell={shell} play={play} round={finished} />}
      {playing && !finished && (
        <div class="recall-game">
          <RoundsPane play={play} state={playing.state} pictures={pictures} />
          <PalettePane play={play} state={playing.state} pictures={pictures} grid={palette} />
        </div>
      )}
      {helping && <HelpDialog help={helpText()} onClose={() => setHelping(false)} />}
    </Page>
  );
}
