import type { ComponentChildren, VNode } from 'preact';
import type { Day } from '../../core/calendar.ts';
import { DAY_STARS, type DayResult, dayResult, loadDay, PARTS, shareText, streak } from '../../daily/day.ts';
import type { Shell } from '../../games/game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ShareButton, shareableAddress } from '../../ui/widgets/share-button.tsx';
import { t } from '../messages/index.ts';
import { currentDay } from './today.ts';
import './daily.css';

function dailyAddress(date: Day): string {
  return date === currentDay.value ? '#/daily' : `#/daily?date=${date}`;
}

type Props = { shell: Shell; date: Day; details?(day: DayResult): ComponentChildren };

/** How a day's daily stands, with the way into it. */
export function DailyCard({ shell, date, details }: Props): VNode {
  const revision = shell.history.revision.value;
  const day = useLoaded(() => loadDay(shell.history, date), [date, revision]) ?? dayResult([], date);
  const days = useLoaded(() => shell.history.dailyDays(), [revision]);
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
            <span role="img" aria-label={common().stars(day.stars, DAY_STARS)}>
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
            {begun ? `${t().goOn} · ${t().dailyPart(day.next + 1, PARTS.length)}` : common().play}
          </a>
        )}
      </div>
      {details?.(day)}
    </section>
  );
}
