// What the history and the model add to a result, for the browser and the terminal alike.
import { daysBetween, today } from '../../../core/calendar.ts';
import { formatDaysAhead } from '../../../i18n/format.ts';
import { dealKey } from '../../../solver/dealing/deal.ts';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { fits } from '../progress/aim.ts';
import { missedPuzzles } from '../progress/practice.ts';
import { selectionsOf, weakestOf } from '../progress/selections.ts';
import { takesDeclarations } from '../rules/modes.ts';
import { type FinishedNumbers, isNumbers, solvedUnaided } from '../rules/record.ts';
import type { Answer } from '../search/review.ts';
import { t as coach } from './coach/messages/index.ts';
import { nameAim } from './coach/words.ts';
import { canEarnStars } from './mend.ts';
import { youngPreset } from './settings.ts';

/** `weakest` is the selection that a Countdown player does worst at. */
export type Remarks = { lines: string[]; weakest?: { large: number; text: string } };

export async function remarksOn(shell: Shell, round: FinishedNumbers): Promise<Remarks> {
  const history = await shell.history.summaries();
  const missed =
    solvedUnaided(round) && !round.continues
      ? undefined
      : missedPuzzles(history.filter(isNumbers)).find(
          ({ puzzle }) => dealKey(puzzle) === dealKey(round.puzzle),
        );
  const isOffered = fits(round.puzzle, { preset: youngPreset(shell.settings) });
  const days = missed && Math.max(0, daysBetween(today(), missed.due));
  const weakest = takesDeclarations(round) ? weakestOf(selectionsOf(shell.attemptsIn(history))) : undefined;
  return {
    lines: [
      ...(canEarnStars(shell, round) ? [t().canImprove] : []),
      ...(missed && isOffered && days !== undefined
        ? [
            t().returns(
              formatDaysAhead(days),
              missed.wasHinted ? 'hinted' : round.origin === 'retry' ? 'missedAtFirst' : 'missed',
            ),
          ]
        : []),
    ],
    weakest: weakest && { large: weakest.large, text: t().weakest(nameAim({ large: weakest.large })) },
  };
}

/** How hard a win was. */
export function describeFeat({ result }: FinishedNumbers, answer: Answer | undefined): string | undefined {
  return result.ending === 'exact' && answer?.missedInTen
    ? coach().missedInTen(answer.missedInTen)
    : undefined;
}
