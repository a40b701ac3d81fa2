import { quoted } from '../core/text.ts';
import { t } from '../games/recall/messages/index.ts';
import { RecallPlay } from '../games/recall/play/play.ts';
import { readInterval } from '../games/recall/play/settings.ts';
import { INTERVAL_MS, MODE_NAMES } from '../games/recall/rules/record.ts';
import { RecallTerminal } from '../games/recall/terminal/game.ts';
import { CHOOSABLE_SETS } from '../pictures/bundled-sets.ts';
import { bundledFaces } from '../pictures/faces.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { oneOf } from '../ui/terminal/one-of.ts';
import { playInTerminal } from './play.ts';

export type RecallOptions = Partial<
  Record<'mode' | 'faces' | 'interval' | 'roundsTitle' | 'paletteTitle', string>
>;

export function playRecall(options: RecallOptions): void {
  const mode = oneOf('--mode', options.mode ?? 'classic', MODE_NAMES);
  const set = oneOf('--faces', options.faces ?? 'all', CHOOSABLE_SETS);
  const intervalMs = options.interval === undefined ? INTERVAL_MS.usual : readInterval(options.interval);
  if (intervalMs === undefined) throw new BadInput(t().badInterval(quoted(options.interval ?? '')));

  playInTerminal((host, leave) => {
    const play = new RecallPlay(host, { place: 'main', facesOf: bundledFaces, leave });
    play.begin({ mode, puzzle: { set, intervalMs }, origin: 'dealt' });
    return new RecallTerminal(play, {
      rounds: options.roundsTitle ?? t().title,
      palette: options.paletteTitle ?? t().faces,
    });
  });
}
