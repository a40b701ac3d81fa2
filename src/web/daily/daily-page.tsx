import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Day, isDay, today } from '../../core/calendar.ts';
import { quoted } from '../../core/text.ts';
import { PARTS } from '../../daily/day.ts';
import { chooseDay, DailyFlow } from '../../daily/flow.ts';
import type { DailyPart, Shell } from '../../games/game.ts';
import { WEB_GAMES } from '../../games/web.ts';
import type { PageProps } from '../../games/web-game.ts';
import { formatDay } from '../../i18n/format.ts';
import { BadLink } from '../../ui/page.tsx';
import { roundUnderWay } from '../../ui/watching.ts';
import { t } from '../messages/index.ts';
import { Notice } from '../notices.tsx';
import { reopen } from '../route.ts';
import { CalendarPage } from './calendar-page.tsx';
import { currentDay } from './today.ts';

export function DailyPage({ shell, params }: PageProps): VNode {
  const linked = params.get('date');
  const [date] = useState(() => chooseDay(linked, dayUnderWay(), today()));
  if (date.ok) return <Daily shell={shell} date={date.value} followsToday={linked === null} />;
  const problem = date.reason === 'badDate' ? t().badDate(quoted(linked ?? '')) : t().futureDate;
  return <BadLink text={problem} href="#/daily" action={t().todaysDaily} />;
}

function Daily({ shell, date, followsToday }: { shell: Shell; date: Day; followsToday: boolean }): VNode {
  const flow = useMemo(() => new DailyFlow(shell.history, date), []);
  useLayoutEffect(() => void flow.advance(), []);
  // While a round is under way the history entry holds its day, so that a reload after midnight resumes it.
  const underWay = roundUnderWay.value;
  useLayoutEffect(() => history.replaceState(underWay ? { date } : null, ''), [underWay]);

  const openToday = (): void => {
    history.replaceState(null, '');
    reopen();
  };
  const part = flow.current.value;
  return (
    <>
      {part === 'done' && <CalendarPage shell={shell} params={new URLSearchParams({ date })} />}
      {part && part !== 'done' && <Part shell={shell} flow={flow} part={part} />}
      {followsToday && date !== currentDay.value && (
        <div class="notices">
          <Notice text={t().newDaily}>
            <button type="button" class="button quiet link" onClick={openToday}>
              {t().todaysDaily}
            </button>
          </Notice>
        </div>
      )}
    </>
  );
}

function Part({ shell, flow, part }: { shell: Shell; flow: DailyFlow; part: DailyPart }): VNode | null {
  const Screen = WEB_GAMES.find(({ game }) => game === part.game)?.Daily;
  const calendar = `#/calendar?date=${flow.date}`;
  const tools = (
    <a class="button quiet part-link" href={calendar}>
      {formatDay(flow.date, { day: 'numeric', month: 'short' })} ·{' '}
      {t().dailyPart(part.daily.part + 1, PARTS.length)}
    </a>
  );
  return Screen ? (
    <Screen {...{ shell, part, tools }} turns={flow} leave={() => location.assign(calendar)} />
  ) : null;
}

function dayUnderWay(): Day | undefined {
  return v.is(v.object({ date: v.pipe(v.string(), v.check(isDay)) }), history.state)
    ? history.state.date
    : undefined;
}
