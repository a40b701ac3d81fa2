import { setImmediate } from 'node:timers/promises';
import { runHere } from '../core/jobs.ts';
import { readPlayable } from '../games/numbers/deal/link.ts';
import { largeSetting, levelSetting } from '../games/numbers/deal/settings.ts';
import { numbersJobs, type RunNumbersJob } from '../games/numbers/play/jobs.ts';
import { NumbersPlay } from '../games/numbers/play/play.ts';
import { MODE_NAMES } from '../games/numbers/rules/modes.ts';
import { NAME_KEY, NAME_LENGTH } from '../games/numbers/scores/leaderboard.ts';
import { NumbersTerminal } from '../games/numbers/terminal/game.ts';
import { MAX_LARGE } from '../solver/dealing/draw.ts';
import { LEVELS } from '../solver/dealing/levels.ts';
import { BadInput } from '../ui/terminal/bad-input.ts';
import { oneOf } from '../ui/terminal/one-of.ts';
import { playInTerminal } from './play.ts';

export type NumbersOptions = Partial<
  Record<'mode' | 'level' | 'large' | 'tiles' | 'target' | 'name', string>
>;

/** The screen is drawn before a search starts, since here they share a thread. */
const run: RunNumbersJob = (name, ...args) => setImmediate().then(() => runHere(numbersJobs)(name, ...args));

export function playNumbers(options: NumbersOptions): void {
  const mode = oneOf('--mode', options.mode ?? 'classic', MODE_NAMES);
  const level = oneOf('--level', options.level ?? 'any', ['any', ...LEVELS] as const);
  const large = oneOf('--large', options.large ?? '1', [...Array(MAX_LARGE + 1).keys()]);
  const given = options.tiles !== undefined || options.target !== undefined;
  const deal = given
    ? readPlayable(options.tiles ?? '', options.target ?? (mode === '24' ? '24' : ''), mode)
    : undefined;
  if (deal && !deal.ok) throw new BadInput(deal.reason);
  const name = options.name && [...options.name].slice(0, NAME_LENGTH).join('');

  playInTerminal((host, quit) => {
    host.settings.set(levelSetting, level);
    host.settings.set(largeSetting, large);
    if (name !== undefined) host.store.writeText(NAME_KEY, name);
    const play = new NumbersPlay(host, run, { place: 'main', name });
    if (deal) play.openDeal(deal.value, mode, 'link');
    else play.turns.take(() => play.deal(mode));
    return new NumbersTerminal(play, quit);
  });
}
