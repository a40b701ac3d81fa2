import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Day } from '../../core/calendar.ts';
import { type DayResult, describeEnd, shareText, streak } from '../../daily/day.ts';
import { type Edition, FULL, ownEdition } from '../../daily/editions.ts';
import { dailyLink } from '../../daily/link.ts';
import { t as daily } from '../../daily/messages/index.ts';
import type { Shell } from '../../games/game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ShareButton } from '../../ui/widgets/share-button.tsx';
import { t } from '../messages/index.ts';
import { DailyStrip, dailyAddress, useDay } from './daily-strip.tsx';
import { currentDay } from './today.ts';

type Props = { shell: Shell; date: Day; edition?: Edition; withCalendar?: boolean };

/** How a day's daily stands, with the way into it. */
export function DailyCard({ shell, date, edition: other, withCalendar }: Props): VNode {
  const own = ownEdition(shell.settings);
  const edition = other ?? own;
  const name = editionName(edition, own);
  const day = useDay(shell, { date, edition });
  const days = useLoaded(() => shell.history.dailyDays(), [shell.history.revision.value]);
  const run = days && edition === own && date === currentDay.value ? streak(days, date) : 0;
  const { isBegun, stars } = day;
  const isOver = day.left.length === 0;
  const blurb = edition === FULL ? t().dailyBlurb : t().stageBlurb;
  return (
    <section class="card row daily-card">
      <div class="daily-heading">
        <h2>{date === currentDay.value ? t().todaysDaily : formatDay(date, { dateStyle: 'long' })}</h2>
        <p class="row label warm daily-facts">
          {name && <span class="dim">{name}</span>}
          {isBegun && (
            <span role="img" aria-label={common().stars(stars, edition.maxStars)}>
              ★ {stars}/{edition.maxStars}
            </span>
          )}
          {run > 0 && <span>{daily().streak(run)}</span>}
        </p>
        {(isOver || !isBegun) && <p class="note">{isOver ? describeEnd(day) : blurb}</p>}
      </div>
      <div class="row daily-actions">
        {isBegun && (isOver || !withCalendar) && <ShareDay day={day} />}
        {!isOver && (
          <a class="button primary" href={dailyAddress(shell, day)}>
            {isBegun ? t().goOn : common().play}
          </a>
        )}
      </div>
      <div class="daily-parts">
        <DailyStrip shell={shell} day={day} />
        {withCalendar && <CalendarLink date={date} />}
      </div>
    </section>
  );
}

/** The full daily needs no name for a player who has no other. */
export function editionName(edition: Edition, own: Edition): string | undefined {
  return edition.title?.() ?? (own === FULL ? undefined : t().fullGame);
}

export function ShareDay({ day }: { day: DayResult }): VNode {
  const look = day.left.length === 0 ? 'primary' : '';
  return <ShareButton label={common().share} class={look} text={shareText(day)} hash={dailyLink(day)} />;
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
