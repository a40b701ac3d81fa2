import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addDays, type Day, isDay } from '../../core/calendar.ts';
import { type DayResult, playedOn } from '../../daily/day.ts';
import { ownEdition } from '../../daily/editions.ts';
import type { Shell } from '../../games/game.ts';
import type { PageProps } from '../../games/web-game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { ownDailyDay } from '../../storage/history.ts';
import { Page, replaceAddress } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useRevealed } from '../../ui/use-revealed.ts';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { t } from '../messages/index.ts';
import { DailyCard, editionName } from './daily-card.tsx';
import { currentDay } from './today.ts';

const A_MONDAY = '2024-01-01';

/** How a day that was played is drawn and named. */
const KINDS = {
  streak: { class: 'streak-day', name: () => t().streakDay },
  caughtUp: { class: 'caught-up', name: () => t().caughtUp },
};

/** One day's results, and the way to every other day. */
export function CalendarPage({ shell, params }: PageProps): VNode {
  const linked = params.get('date') ?? '';
  const [date, setDate] = useState(isDay(linked) && linked <= currentDay.value ? linked : currentDay.value);
  const [card, reveal] = useRevealed<HTMLDivElement>(date);
  const choose = (day: Day): void => {
    setDate(day);
    reveal();
    replaceAddress(`#/calendar?date=${day}`);
  };
  const own = ownEdition(shell.settings);
  const rounds = useLoaded(() => shell.history.dailyRounds(date, date), [date, shell.history.revision.value]);
  const editions = new Set([own, ...playedOn(rounds ?? [], date, own).map(({ edition }) => edition)]);
  return (
    <Page title={common().daily}>
      <div class="stack two-columns">
        <div ref={card} class="stack chosen-day">
          {[...editions].map((edition) => (
            <DailyCard key={date + edition.stage} shell={shell} date={date} edition={edition} />
          ))}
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
  const own = ownEdition(shell.settings);
  const spoken = ({ edition, stars }: DayResult) => [
    editionName(edition, own),
    common().stars(stars, edition.maxStars),
  ];
  const streakDays = new Set(rounds?.map(ownDailyDay));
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
          const played = playedOn(rounds ?? [], day, own);
          const [shown] = played;
          const kind = shown && KINDS[streakDays.has(day) ? 'streak' : 'caughtUp'];
          return (
            <button
              key={day}
              type="button"
              class={`${kind?.class ?? ''} ${shown?.left.length === 0 ? 'complete' : ''}`}
              style={{ gridColumn: new Date(day).getUTCDay() || 7 }}
              aria-label={[formatDay(day, { dateStyle: 'long' }), ...played.flatMap(spoken), kind?.name()]
                .filter(Boolean)
                .join(', ')}
              aria-pressed={day === chosen}
              aria-current={day === currentDay.value ? 'date' : undefined}
              disabled={day > currentDay.value}
              onClick={() => onChoose(day)}
            >
              {Number(day.slice(8))}
              <small>{shown && `★${shown.stars}`}</small>
            </button>
          );
        })}
      </div>
      <ul class="plain-list row centred note legend">
        {Object.values(KINDS).map((kind) => (
          <li key={kind.class} class="row">
            <span class={kind.class} /> {kind.name()}
          </li>
        ))}
      </ul>
    </section>
  );
}
