import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Day } from '../../core/calendar.ts';
import { DAY_STARS, shareText, streak } from '../../daily/day.ts';
import { t as daily } from '../../daily/messages/index.ts';
import type { Shell } from '../../games/game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ShareButton } from '../../ui/widgets/share-button.tsx';
import { t } from '../messages/index.ts';
import { DailyStrip, dailyAddress, useDay } from './daily-strip.tsx';
import { currentDay } from './today.ts';

type Props = { shell: Shell; date: Day; withCalendar?: boolean };

/** How a day's daily stands, with the way into it. */
export function DailyCard({ shell, date, withCalendar }: Props): VNode {
  const day = useDay(shell, date);
  const days = useLoaded(() => shell.history.dailyDays(), [shell.history.revision.value]);
  const run = days && date === currentDay.value ? streak(days, date) : 0;
  const begun = day.parts.some(Boolean);
  const done = day.next === undefined;
  return (
    <section class="card row daily-card">
      <div class="daily-heading">
        <h2>{date === currentDay.value ? t().todaysDaily : formatDay(date, { dateStyle: 'long' })}</h2>
        <p class="row label warm daily-facts">
          {begun && (
            <span role="img" aria-label={common().stars(day.stars, DAY_STARS)}>
              ★ {day.stars}/{DAY_STARS}
            </span>
          )}
          {run > 0 && <span>{daily().streak(run)}</span>}
        </p>
        {(done || !begun) && <p class="note">{done ? daily().done : t().dailyBlurb}</p>}
      </div>
      <div class="row daily-actions">
        {begun && (done || !withCalendar) && (
          <ShareButton
            label={common().share}
            class={done ? 'primary' : ''}
            text={shareText(day, date)}
            hash={`#/daily?date=${date}`}
          />
        )}
        {!done && (
          <a class="button primary" href={dailyAddress(date)}>
            {begun ? t().goOn : common().play}
          </a>
        )}
      </div>
      <div class="daily-parts">
        <DailyStrip day={day} date={date} />
        {withCalendar && <CalendarLink date={date} />}
      </div>
    </section>
  );
}

export function CalendarLink({ date, dated }: { date: Day; dated?: boolean }): VNode {
  return (
    <a class="button quiet calendar-link" href={`#/calendar?date=${date}`}>
      <CalendarDays size={22} />
      <span class="for-readers">{t().calendar} </span>
      {dated && formatDay(date, { day: 'numeric', month: 'short' })}
    </a>
  );
}
