import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { today } from '../../core/calendar.ts';
import { ownEdition } from '../../daily/editions.ts';
import { DailyFlow } from '../../daily/flow.ts';
import { impliedBy } from '../../daily/link.ts';
import { type Request, readRequest } from '../../daily/request.ts';
import type { DailyPart, Shell } from '../../games/game.ts';
import { WEB_GAMES } from '../../games/web.ts';
import type { PageProps } from '../../games/web-game.ts';
import { common } from '../../i18n/messages/index.ts';
import { entry, noteInEntry } from '../../ui/entry.ts';
import { Notices } from '../../ui/notices.tsx';
import { BadLink, replaceAddress } from '../../ui/page.tsx';
import { roundUnderWay } from '../../ui/watching.ts';
import { t } from '../messages/index.ts';
import { reopen } from '../route.ts';
import { CalendarLink } from './daily-card.tsx';
import { DailyStrip, dailyAddress, useDay } from './daily-strip.tsx';
import { DayEnd } from './day-end.tsx';
import { currentDay } from './today.ts';

export function DailyPage({ shell, params }: PageProps): VNode {
  const [request] = useState(() => {
    const usual = { date: entry().date ?? today(), edition: impliedBy(params, ownEdition(shell.settings)) };
    return readRequest(Object.fromEntries(params), usual, today());
  });
  if (!request.ok) return <BadLink text={request.reason} href="#/daily" action={t().todaysDaily} />;
  return <Daily shell={shell} request={request.value} followsToday={!params.has('date')} />;
}

type Props = { shell: Shell; request: Request; followsToday: boolean };

function Daily({ shell, request, followsToday }: Props): VNode {
  const flow = useMemo(() => new DailyFlow(shell.history, request), []);
  useLayoutEffect(() => void flow.start(request.first), []);
  useWayBack(shell, flow, request.first !== undefined);

  const openToday = (): void => {
    noteInEntry({ date: undefined });
    replaceAddress('#/daily');
    reopen();
  };
  const newDay = {
    id: currentDay.value,
    text: t().newDaily,
    action: { label: t().todaysDaily, run: openToday },
  };
  const notices = useContext(Notices);
  const isStale = followsToday && request.date !== currentDay.value;
  return (
    <Notices.Provider value={isStale ? [...notices, newDay] : notices}>
      {flow.end && <DayEnd shell={shell} reached={flow.end} />}
      {flow.part && <Part shell={shell} flow={flow} part={flow.part} />}
    </Notices.Provider>
  );
}

/** Sees to it that Back and a reload return to what is on screen. */
function useWayBack(shell: Shell, flow: DailyFlow, wasPartAsked: boolean): void {
  const { daily, part, end } = flow;
  const namesPart = useRef(wasPartAsked);
  useLayoutEffect(() => {
    if (!part && !end) return;
    // The address names no day until that day is past, so the entry carries a part over midnight.
    noteInEntry({ date: part?.daily.date });
    // With no part in it, the address would lead on from a result. From then on it follows the screen.
    namesPart.current ||= !roundUnderWay.peek();
    const open = daily.edition.parts.find(({ number }) => number === part?.daily.part);
    if (namesPart.current) replaceAddress(dailyAddress(shell, daily, open));
  }, [part, end, roundUnderWay.value]);
}

function Part({ shell, flow, part }: { shell: Shell; flow: DailyFlow; part: DailyPart }): VNode | null {
  const day = useDay(shell, flow.daily);
  // A game keeps the `leave` that it was first given.
  const wayOut = useRef('');
  wayOut.current = day.left.length === 0 ? dailyAddress(shell, day) : `#/calendar?date=${day.date}`;
  const Screen = WEB_GAMES.find(({ game }) => game === part.game)?.Daily;
  if (!Screen) return null;
  return (
    <Screen
      {...{ shell, part }}
      turns={flow}
      title={day.edition.title?.() ?? common().daily}
      tools={<CalendarLink date={day.date} dated />}
      strip={<DailyStrip shell={shell} day={day} current={part.daily.part} />}
      leave={() => location.assign(wayOut.current)}
    />
  );
}
