import type { VNode } from 'preact';
import { addDays, type Day } from '../../core/calendar.ts';
import { type DayReport, describeEnd, headline, loadReport, streak } from '../../daily/day.ts';
import { t as daily } from '../../daily/messages/index.ts';
import type { Shell } from '../../games/game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { takeFocus } from '../../ui/keyboard.ts';
import { Page } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';
import { CalendarLink, ShareDay } from './daily-card.tsx';
import { DailyStrip, dailyAddress } from './daily-strip.tsx';
import { currentDay } from './today.ts';
import './day-end.css';

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

/** What follows the day's last puzzle: the total, the streak and Share, and the offer of what is left. */
export function DayEnd({ shell, reached }: { shell: Shell; reached: DayReport }): VNode {
  const { history } = shell;
  // Another tab may yet better a result, or play what is offered.
  const day = useLoaded(() => loadReport(history, reached), [history.revision.value]) ?? reached;
  const { date, edition, stars, offer, streakDays } = day;
  return (
    <Page
      title={edition.title?.() ?? common().daily}
      class="narrow"
      tools={<CalendarLink date={date} dated />}
    >
      <div class="stack">
        <section class="card stack day-end" aria-label={t().dayResult} tabIndex={-1} ref={takeFocus}>
          <h2>{headline(day)}</h2>
          <p class="day-total" role="img" aria-label={common().stars(stars, edition.maxStars)}>
            <span class="warm">★</span> {stars}
            <small class="dim">/{edition.maxStars}</small>
          </p>
          <DailyStrip shell={shell} day={day} />
          {streakDays.has(date) ? <Streak days={streakDays} /> : <p class="note">{t().noStreak}</p>}
          <ShareDay day={day} />
        </section>
        <div class={offer ? 'card spread day-offer' : 'row centred'}>
          <p class="note">{describeEnd(day)}</p>
          {offer && (
            <a class="button" href={dailyAddress(shell, day, offer)}>
              {common().play}
            </a>
          )}
        </div>
      </div>
    </Page>
  );
}

function Streak({ days }: { days: ReadonlySet<Day> }): VNode | null {
  const length = streak(days, currentDay.value);
  if (length === 0) return null;
  return (
    <div class="streak">
      <b class="warm">{daily().streak(length)}</b>
      <div class="week" aria-hidden="true">
        {WEEK.map((offset) => addDays(currentDay.value, offset)).map((day) => (
          <span key={day} class={days.has(day) ? 'streak-day' : 'dim'}>
            {formatDay(day, { weekday: 'narrow' })}
          </span>
        ))}
      </div>
    </div>
  );
}
