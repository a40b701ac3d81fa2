import { quoted } from '../../../core/text.ts';
import { CHOOSABLE_SETS } from '../../../pictures/bundled-sets.ts';
import { bundledFaces } from '../../../pictures/faces.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { oneOf } from '../../../ui/terminal/one-of.ts';
import type { Given, OpenGame } from '../../terminal-game.ts';
import { t } from '../messages/index.ts';
import { RecallPlay } from '../play/play.ts';
import { readInterval } from '../play/settings.ts';
import { INTERVAL_MS, MODE_NAMES } from '../rules/record.ts';
import { RecallTerminal } from './game.ts';

export function prepareRecall(options: Given): OpenGame {
  const mode = oneOf('--mode', options.mode ?? 'classic', MODE_NAMES);
  const set = oneOf('--faces', options.faces ?? 'all', CHOOSABLE_SETS);
  const intervalMs = options.interval === undefined ? INTERVAL_MS.usual : readInterval(options.interval);
  if (intervalMs === undefined) throw new BadInput(t().badInterval(quoted(options.interval ?? '')));

  return (shell, leave) => {
    const play = new RecallPlay(shell, { place: 'main', facesOf: bundledFaces, leave });
    play.begin({ mode, puzzle: { set, intervalMs }, origin: 'dealt' });
    return new RecallTerminal(play, {
      rounds: options.roundsTitle ?? t().title,
      palette: options.paletteTitle ?? t().faces,
    });
  };
}
