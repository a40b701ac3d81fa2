// What the full screen and the plain game both say.
import { common } from '../../../i18n/messages/index.ts';
import { t } from '../messages/index.ts';
import { describeMode, describeStanding, shownLevel } from '../play/describe.ts';
import type { Control } from '../play/keys.ts';
import type { Remarks } from '../play/remarks.ts';
import type { Walk } from '../play/walk.ts';
import type { FinishedNumbers, NumbersRound } from '../rules/record.ts';
import { placeOf } from '../search/daily-parts.ts';

export type Coach = {
  review(round: NumbersRound): Promise<Walk>;
  remarks(round: FinishedNumbers): Promise<Remarks>;
};

export const REVIEW_KEY = 'V';
export const WEAKEST_KEY = 'W';
export const CONFIRM_KEY = 'Y';

export function describeTitle(round: NumbersRound): string {
  const { daily, origin } = round;
  if (daily) {
    const { stage, index } = placeOf(daily.part);
    return [`${common().daily} ${daily.date}`, stage && t().modes[stage], t().puzzle(index + 1)]
      .filter(Boolean)
      .join(' · ');
  }
  return `${t().title} · ${origin === 'practice' || origin === 'repeat' ? t().practice : describeMode(round)}`;
}

export function describeTags(round: NumbersRound): string[] {
  const level = shownLevel(round);
  return [level && t().levels[level], describeStanding(round)].filter((tag) => tag !== undefined);
}

export function nameOf(control: Control, round: NumbersRound): string {
  return control === 'newGame' && round.daily ? common().next : t().controls[control];
}
