import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isFinished } from '../../../../core/round.ts';
import { common } from '../../../../i18n/messages/index.ts';
import { type GameKey, useGameKeys } from '../../../../ui/keyboard.ts';
import { NoticeArea } from '../../../../ui/notices.tsx';
import { Page } from '../../../../ui/page.tsx';
import { useCues } from '../../../../ui/sound.ts';
import { useWatching } from '../../../../ui/watching.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { openHelp } from '../../../../ui/widgets/help.tsx';
import type { Shell } from '../../../game.ts';
import { helpText } from '../../play/describe.ts';
import type { RecallPlay } from '../../play/play.ts';
import { roundPictures, unnamed } from '../round-pictures.ts';
import { GameOver } from './game-over.tsx';
import { PalettePane } from './palette-pane.tsx';
import { RoundsPane } from './rounds-pane.tsx';
import './game.css';

/** `tools` are shown once the game is over, when there is room. */
type Props = { shell: Shell; play: RecallPlay; title: string; tools?: ComponentChildren };

export function GameScreen({ shell, play, title, tools }: Props): VNode {
  const palette = useRef<HTMLFieldSetElement>(null);
  const playing = play.table.current.value;
  const ownSets = shell.pictureSets.all.value;
  const pictures = useMemo(() => {
    const named = playing && roundPictures(playing.round, ownSets);
    return named && play.hidesNames ? unnamed(named) : named;
  }, [playing?.round.id, ownSets]);

  useWatching(play.table, play);
  useLayoutEffect(() => play.followSet(), [pictures]);

  useGameKeys(({ key, shortcut, repeat, control, inField }: GameKey): boolean => {
    const over = play.phase?.name === 'over';
    const filtering = play.palette.filter.value !== '';
    const activates = key === 'Enter' || key === ' ';
    if (repeat && (over || activates || key === 'Escape')) return key !== 'Tab';
    if (play.asksForHelp(key) && !inField) {
      openHelp();
      return true;
    }
    const edits = key === 'Backspace' || key === ' ' ? filtering : key.length === 1;
    if (inField && edits) return false;
    if (activates && control && !inField && !filtering && !palette.current?.contains(control)) return false;
    return play.press(over ? shortcut : key, columnsOf(palette.current));
  });

  useCues(play.refusal, (refusal) => refusal && 'refusal');
  useCues(play.table.current, (now, before) => {
    if (!now || now.round.id !== before?.round.id || now.state === before.state) return undefined;
    const move = now.round.moves.at(-1)?.type;
    if (move === 'submit') return now.state.trials.at(-1)?.correct ? 'win' : 'miss';
    return move === 'pick' || move === 'remove' ? 'pick' : undefined;
  });

  const finished = playing && isFinished(playing.round) ? playing.round : undefined;
  const bar = finished ? tools : <Button look="quiet" label={common().quit} onClick={() => play.quit()} />;
  return (
    <Page
      title={title}
      class="recall-page recall-accent"
      tools={bar}
      hasSound
      help={helpText(playing?.round.mode, playing?.round.puzzle.people)}
      isBoard={!finished}
    >
      {finished && <GameOver shell={shell} play={play} round={finished} />}
      {playing && pictures && !finished && (
        <div class="recall-game">
          <RoundsPane play={play} state={playing.state} pictures={pictures} />
          <PalettePane play={play} state={playing.state} pictures={pictures} grid={palette} />
          <NoticeArea />
        </div>
      )}
    </Page>
  );
}

/** How many faces the palette's first row holds, as it is laid out now. */
function columnsOf(palette: HTMLElement | null): number {
  const buttons = [...(palette?.querySelectorAll('button') ?? [])];
  return buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
}
