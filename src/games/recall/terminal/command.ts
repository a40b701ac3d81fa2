import { isFinished } from '../../../core/round.ts';
import { quoted } from '../../../core/text.ts';
import { common } from '../../../i18n/messages/index.ts';
import { CHOOSABLE_SETS, isEmoji } from '../../../people/bundled-sets.ts';
import { bundledFaces } from '../../../people/faces.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { oneOf } from '../../../ui/terminal/one-of.ts';
import type { Given, OpenDaily, OpenGame } from '../../terminal-game.ts';
import { recall } from '../index.ts';
import { t } from '../messages/index.ts';
import { dailyRun } from '../play/daily-run.ts';
import { RecallPlay } from '../play/play.ts';
import { readInterval } from '../play/settings.ts';
import { INTERVAL_MS, MODE_NAMES, type RecallRound } from '../rules/record.ts';
import { RecallTerminal } from './game.ts';
import { RecallPlain } from './plain.ts';

export function prepareRecall(options: Given): OpenGame {
  const mode = oneOf('--mode', options.mode ?? 'classic', MODE_NAMES);
  const set = oneOf('--faces', options.faces ?? 'all', CHOOSABLE_SETS);
  const intervalMs = options.interval === undefined ? INTERVAL_MS.usual : readInterval(options.interval);
  if (intervalMs === undefined) throw new BadInput(t().badInterval(quoted(options.interval ?? '')));
  /** An unfinished run goes on, unless the options ask for another kind. */
  const suits = (round: RecallRound): boolean =>
    isEmoji(round.puzzle.set) &&
    (options.mode === undefined || round.mode === mode) &&
    (options.faces === undefined || round.puzzle.set === set) &&
    (options.interval === undefined || round.puzzle.intervalMs === intervalMs);

  return (shell, quit) => {
    const play = new RecallPlay(shell, { shelf: 'main', facesOf: bundledFaces, leave: quit });
    const underWay = play.table.saved.all().find((round) => !isFinished(round) && suits(round));
    if (underWay) play.open(underWay);
    else play.begin({ mode, puzzle: { set, intervalMs }, origin: 'dealt' });
    const titles = { rounds: options.roundsTitle ?? t().title, palette: options.paletteTitle ?? t().faces };
    return {
      screen: () => new RecallTerminal(play, titles),
      plain: (printer) => new RecallPlain(play, titles.rounds, printer, quit),
    };
  };
}

const openDaily: OpenDaily = (shell, part, turns, quit) => {
  const { play, start } = dailyRun(shell, part, turns, quit);
  const title = `${common().daily} ${part.daily.date} · ${t().dailyRun}`;
  return {
    screen: () => new RecallTerminal(play, { rounds: title, palette: t().faces }, start),
    plain: (printer) => new RecallPlain(play, title, printer, quit, start),
  };
};

export const recallDaily = { game: recall, open: openDaily };
