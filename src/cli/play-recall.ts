import { CHOOSABLE_SETS } from '../games/recall/face-sets.ts';
import { bundledFaces } from '../games/recall/faces.ts';
import { t } from '../games/recall/messages/index.ts';
import { readInterval } from '../games/recall/options.ts';
import { RecallPlay } from '../games/recall/play.ts';
import { INTERVAL_MS, MODE_NAMES } from '../games/recall/record.ts';
import { RecallTerminal } from '../games/recall/terminal.ts';
import { excerpt } from '../i18n/format.ts';
import { BadInput } from './bad-input.ts';
import { oneOf } from './one-of.ts';
import { playInTerminal } from './play.ts';

export type RecallOptions = Partial<
  Record<'mode' | 'faces' | 'interval' | 'roundsTitle' | 'paletteTitle', string>
>;

export function playRecall(options: RecallOptions): void {
  const mode = oneOf('--mode', options.mode ?? 'classic', MODE_NAMES);
  const set = oneOf('--faces', options.faces ?? 'all', CHOOSABLE_SETS);
  const intervalMs = options.interval === undefined ? INTERVAL_MS.usual : readInterval(options.interval);
  if (intervalMs === undefined) throw new BadInput(t().badInterval(excerpt(options.interval ?? '')));

  playInTerminal((host, leave) => {
    const play = new RecallPlay(host, { place: 'main', facesOf: bundledFaces, leave });
    play.begin({ mode, puzzle: { set, intervalMs }, origin: 'dealt' });
    return new RecallTerminal(play, {
      rounds: options.roundsTitle ?? t().title,
      palette: options.paletteTitle ?? t().faces,
    });
  });
}
