import { setImmediate } from 'node:timers/promises';
import { runHere } from '../../../core/jobs.ts';
import { LEVELS } from '../../../solver/dealing/levels.ts';
import { complete, LARGE_COUNTS, PRESET_NAMES } from '../../../solver/dealing/recipe.ts';
import { NAME_KEY, NAME_LENGTH } from '../../../storage/roster.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { oneOf } from '../../../ui/terminal/one-of.ts';
import type { Given, OpenGame } from '../../terminal-game.ts';
import { readPlayable } from '../deal/link.ts';
import { largeSetting, levelSetting } from '../deal/settings.ts';
import { numbersJobs, type RunNumbersJob } from '../play/jobs.ts';
import { MAIN_PLACE, NumbersPlay } from '../play/play.ts';
import { MODE_NAMES } from '../rules/modes.ts';
import { NumbersTerminal } from './game.ts';

/** The screen is drawn before a search starts, since here they share a thread. */
const run: RunNumbersJob = (name, ...args) => setImmediate().then(() => runHere(numbersJobs)(name, ...args));

export function prepareNumbers(options: Given): OpenGame {
  const mode = oneOf('--mode', options.mode ?? (options.preset ? 'custom' : 'classic'), MODE_NAMES);
  const preset = oneOf('--preset', options.preset ?? 'junior', PRESET_NAMES);
  const level = oneOf('--level', options.level ?? 'any', ['any', ...LEVELS] as const);
  const large = oneOf('--large', options.large ?? '1', LARGE_COUNTS);
  const recipe = complete({ preset, level: level === 'any' ? undefined : level });
  const custom = mode === 'custom' ? { recipe } : undefined;
  const given = options.tiles !== undefined || options.target !== undefined;
  const deal = given
    ? readPlayable(options.tiles ?? '', options.target ?? (mode === '24' ? '24' : ''), mode, custom)
    : undefined;
  if (deal && !deal.ok) throw new BadInput(deal.reason);
  const name = options.name && [...options.name].slice(0, NAME_LENGTH).join('');

  return (shell, quit) => {
    shell.settings.set(levelSetting, level);
    shell.settings.set(largeSetting, large);
    if (name !== undefined) shell.store.writeText(NAME_KEY, name);
    // Another terminal may be given another name meanwhile.
    const player = name === undefined ? shell : { ...shell, name: () => name.trim() || undefined };
    const play = new NumbersPlay(player, run, { place: MAIN_PLACE });
    play.follow({ deal: deal?.value, mode, custom, origin: 'link', fresh: true });
    return new NumbersTerminal(play, quit);
  };
}
