import type { ComponentChildren, VNode } from 'preact';
import type { Day } from '../../core/calendar.ts';
import { DAY_STARS, type DayResult, dayResult, RECALL_PART, shareText, streak } from '../../daily/day.ts';
import { t as numbers } from '../../games/numbers/messages/index.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ShareButton, shareableAddress } from '../../ui/widgets/share-button.tsx';
import type { WebHost } from '../host.ts';
import { t } from '../messages/index.ts';
import { currentDay } from './today.ts';
import './daily.css';

function dailyAddress(date: Day): string {
  return date === currentDay.value ? '#/daily' : `#/daily?date=${date}`;
}

export async function loadDay({ rounds }: WebHost, date: Day): Promise<DayResult> {
  return dayResult(await rounds.dailyRounds(date, date), date);
}

type Props = { host: WebHost; date: Day; details?(day: DayResult): ComponentChildren };

/** How a day's daily stands, with the way into it. */
export function DailyCard({ host, date, details }: Props): VNode {
  const revision = host.rounds.revision.value;
  const day = useLoaded(() => loadDay(host, date), [date, revision]) ?? dayResult([], date);
  const days = useLoaded(() => host.rounds.streakDays(), [revision]);
  const run = days ? streak(days, currentDay.value) : 0;
  const begun = day.parts.some(Boolean);
  const isToday = date === currentDay.value;
  return (
    <section class="card daily-card">
      <div>
        <h2>{isToday ? t().todaysDaily : formatDay(date, { dateStyle: 'long' })}</h2>
        <p class="note">{day.next === undefined ? t().dailyDone : t().dailyBlurb}</p>
        <p class="row daily-facts">
          {begun && (
            <span role="img" aria-label={numbers().stars(day.stars, DAY_STARS)}>
              ★ {day.stars}/{DAY_STARS}
            </span>
          )}
          {run > 0 && <span>{t().streak(run)}</span>}
        </p>
      </div>
      <div class="row">
        {begun && (details || day.next === undefined) && (
          <ShareButton
            label={common().share}
            class={day.next === undefined ? 'primary' : ''}
            text={`${shareText(day, date)}\n${shareableAddress(`#/daily?date=${date}`)}`}
          />
        )}
        {day.next !== undefined && (
          <a class="button primary" href={dailyAddress(date)}>
            {begun ? `${t().goOn} · ${t().dailyPart(day.next + 1, RECALL_PART + 1)}` : t().play}
          </a>
        )}
      </div>
      {details?.(day)}
    </section>
  );
}
