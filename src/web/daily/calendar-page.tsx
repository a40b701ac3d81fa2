import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addDays, type Day, isDay } from '../../core/calendar.ts';
import { DAY_STARS, dayResult } from '../../daily/day.ts';
import type { Shell } from '../../games/game.ts';
import type { PageProps } from '../../games/web-game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { Page } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useRevealed } from '../../ui/use-revealed.ts';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { t } from '../messages/index.ts';
import { DailyCard } from './daily-card.tsx';
import { currentDay } from './today.ts';

const A_MONDAY = '2024-01-01';

/** One day's results, and the way to every other day. */
export function CalendarPage({ shell, params }: PageProps): VNode {
  const linked = params.get('date') ?? '';
  const [date, setDate] = useState(isDay(linked) && linked <= currentDay.value ? linked : currentDay.value);
  const [card, reveal] = useRevealed<HTMLDivElement>(date);
  const choose = (day: Day): void => {
    setDate(day);
    reveal();
    // Back and a reload return to this day, also where a finished daily has given way to the calendar.
    history.replaceState(null, '', `#/calendar?date=${day}`);
  };
  return (
    <Page title={common().daily}>
      <div class="stack two-columns">
        <div ref={card} class="chosen-day">
          <DailyCard key={date} shell={shell} date={date} />
        </div>
        <Month shell={shell} chosen={date} onChoose={choose} />
      </div>
    </Page>
  );
}

function Month({ shell, chosen, onChoose }: { shell: Shell; chosen: Day; onChoose(date: Day): void }): VNode {
  const firstOf = (day: Day): Day => `${day.slice(0, 8)}01`;
  const [first, setFirst] = useState(firstOf(chosen));
  const next = firstOf(addDays(first, 31));
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) => day < next);
  const rounds = useLoaded(
    () => shell.history.dailyRounds(first, next),
    [first, shell.history.revision.value],
  );
  return (
    <section class="card month">
      <div class="row spread">
        <IconButton
          label={t().previousMonth}
          onClick={() => setFirst(firstOf(addDays(first, -1)))}
          Icon={ChevronLeft}
        />
        <h2 aria-live="polite">{formatDay(first, { year: 'numeric', month: 'long' })}</h2>
        <IconButton
          label={t().nextMonth}
          disabled={next > currentDay.value}
          onClick={() => setFirst(next)}
          Icon={ChevronRight}
        />
      </div>
      <div class="days">
        {Array.from({ length: 7 }, (_, weekday) => (
          <span key={weekday} class="note" aria-hidden="true">
            {formatDay(addDays(A_MONDAY, weekday), { weekday: 'short' })}
          </span>
        ))}
        {days.map((day) => {
          const { parts, stars, next } = dayResult(rounds ?? [], day);
          const begun = parts.some(Boolean);
          return (
            <button
              key={day}
              type="button"
              class={next === undefined ? 'complete' : ''}
              style={{ gridColumn: new Date(day).getUTCDay() || 7 }}
              aria-label={
                formatDay(day, { dateStyle: 'long' }) + (begun ? `, ${common().stars(stars, DAY_STARS)}` : '')
              }
              aria-pressed={day === chosen}
              aria-current={day === currentDay.value ? 'date' : undefined}
              disabled={day > currentDay.value}
              onClick={() => onChoose(day)}
            >
              {Number(day.slice(8))}
              <small>{begun && `★${stars}`}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}
