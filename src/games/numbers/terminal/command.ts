import { setImmediate } from 'node:timers/promises';
import { runHere } from '../../../core/jobs.ts';
import { isFinished } from '../../../core/round.ts';
import { LEVELS } from '../../../solver/dealing/levels.ts';
import { complete, LARGE_COUNTS, PRESET_NAMES } from '../../../solver/dealing/recipe.ts';
import { IDEAS } from '../../../solver/model/idea-names.ts';
import { NAME_LENGTH } from '../../../storage/roster.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import type { Fronts, Quit } from '../../../ui/terminal/front.ts';
import { oneOf } from '../../../ui/terminal/one-of.ts';
import type { Shell } from '../../game.ts';
import type { Given, OpenDaily, OpenGame } from '../../terminal-game.ts';
import { numbers } from '../index.ts';
import { t } from '../messages/index.ts';
import { playDaily } from '../play/daily-play.ts';
import { readPlayable } from '../play/link.ts';
import { MAIN_SHELF, NumbersPlay } from '../play/play.ts';
import { playPractice } from '../play/practice-play.ts';
import { remarksOn } from '../play/remarks.ts';
import type { Request } from '../play/request.ts';
import { largeSetting, levelSetting } from '../play/settings.ts';
import { walkThrough } from '../play/walk.ts';
import { MODE_NAMES } from '../rules/modes.ts';
import { numbersJobs, type RunNumbersJob } from '../search/jobs.ts';
import { NumbersTerminal } from './game.ts';
import { NumbersPlain } from './plain.ts';
import type { Coach } from './words.ts';

/** The screen is drawn before a search starts, since here they share a thread. */
const run: RunNumbersJob = (name, ...args) => setImmediate().then(() => runHere(numbersJobs)(name, ...args));

const DEAL_OPTIONS = ['mode', 'preset', 'level', 'large'];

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
  const isAsked = given || DEAL_OPTIONS.some((option) => option in options);
  const request: Request = {
    ...(isAsked && { deal: deal?.value, mode, custom }),
    ...(!given && mode === 'countdown' && options.large !== undefined && { large }),
    ...(!given && mode !== 'countdown' && !custom && level !== 'any' && { level }),
    asUsual: true,
  };

  return (shell, quit) => {
    shell.settings.set(levelSetting, options.level === undefined ? undefined : level);
    shell.settings.set(largeSetting, large);
    const checked = name?.trim() ? shell.roster.checkName(name, shell.seat) : undefined;
    if (checked?.ok === false) throw new BadInput(`--name: ${checked.reason}`);
    if (name !== undefined) shell.roster.rename(shell.seat, name);
    // Another terminal may be given another name meanwhile.
    const player = name === undefined ? shell : { ...shell, name: () => name.trim() || undefined };
    const play = new NumbersPlay(player, run, { shelf: MAIN_SHELF });
    play.open(request);
    return frontsOf(shell, play, quit);
  };
}

export function preparePractice(options: Given): OpenGame {
  const idea = options.idea === undefined ? undefined : oneOf('--idea', options.idea, IDEAS);
  const large = options.large === undefined ? undefined : oneOf('--large', options.large, LARGE_COUNTS);
  if (idea && large !== undefined) throw new BadInput(t().commandLine.ideaOrLarge);
  return (shell, quit) => frontsOf(shell, playPractice(shell, run, { idea, large }).play, quit);
}

const openDaily: OpenDaily = (shell, part, turns, quit) =>
  frontsOf(shell, playDaily(shell, run, part, turns), quit);

export const numbersDaily = { game: numbers, open: openDaily };

function frontsOf(shell: Shell, play: NumbersPlay, quit: Quit): Fronts {
  play.turns.take(() => {
    const round = play.table.current.peek()?.round;
    if (round && !isFinished(round) && (round.moves.length > 0 || round.elapsedMs >= 1000))
      play.board.notice.value = { kind: 'resumed' };
  });
  const coach: Coach = {
    review: (round) => walkThrough(shell, run, round),
    remarks: (round) => remarksOn(shell, round),
  };
  return {
    screen: () => new NumbersTerminal(play, coach, quit),
    plain: (printer) => new NumbersPlain(play, coach, printer, quit),
  };
}
