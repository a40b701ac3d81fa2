import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Day, isDay, today } from '../../core/calendar.ts';
import type { OpenRounds } from '../../core/open-rounds.ts';
import { type DailyTag, isFinished, type Round } from '../../core/round.ts';
import { quoted } from '../../core/text.ts';
import { RECALL_PART } from '../../daily/day.ts';
import { NumbersPlay } from '../../games/numbers/play/play.ts';
import { GameScreen as NumbersScreen } from '../../games/numbers/view/board/game-screen.tsx';
import { t as recall } from '../../games/recall/messages/index.ts';
import { DAILY_PUZZLE } from '../../games/recall/rules/draw.ts';
import { GameScreen as RecallScreen } from '../../games/recall/view/board/game-screen.tsx';
import { createPlay } from '../../games/recall/view/recall-page.tsx';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { FaceRow, picturesOf } from '../../pictures/view/face-image.tsx';
import { useGameKeys } from '../../ui/keyboard.ts';
import { BadLink, Page } from '../../ui/page.tsx';
import { roundUnderWay } from '../../ui/watching.ts';
import type { WebHost } from '../host.ts';
import { t } from '../messages/index.ts';
import { Notice } from '../notices.tsx';
import { reopen } from '../route.ts';
import { CalendarPage } from './calendar-page.tsx';
import { loadDay } from './daily-card.tsx';
import { currentDay } from './today.ts';

const PLACE = 'daily';

export function DailyPage({ host, params }: { host: WebHost; params: URLSearchParams }): VNode {
  const linked = params.get('date');
  const problem =
    linked === null
      ? undefined
      : !isDay(linked)
        ? t().badDate(quoted(linked))
        : linked > today() && t().futureDate;
  if (problem) return <BadLink text={problem} href="#/daily" action={t().todaysDaily} />;
  return <Daily host={host} linked={linked ?? undefined} />;
}

function Daily({ host, linked }: { host: WebHost; linked: Day | undefined }): VNode | null {
  const [date] = useState(() => linked ?? dayUnderWay() ?? today());
  const [part, setPart] = useState<number | 'done'>();
  const advance = async (): Promise<number | undefined> => {
    const { next } = await loadDay(host, date);
    setPart(next ?? 'done');
    return next;
  };
  useLayoutEffect(() => void advance(), []);
  // While a round is under way the history entry holds its day, so that a reload after midnight resumes it.
  const underWay = roundUnderWay.value;
  useLayoutEffect(() => history.replaceState(underWay ? { date } : null, ''), [underWay]);

  const openToday = (): void => {
    history.replaceState(null, '');
    reopen();
  };
  if (part === undefined) return null;
  return (
    <>
      {part === 'done' && <CalendarPage host={host} params={new URLSearchParams({ date })} />}
      {part === RECALL_PART && <RecallRun host={host} daily={{ date, part }} advance={advance} />}
      {part !== 'done' && part < RECALL_PART && (
        <Puzzles host={host} daily={{ date, part }} advance={advance} />
      )}
      {!linked && date !== currentDay.value && (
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

/** `advance` looks up the day again, since another tab may have played on, and gives the part now due. */
type PartProps = { host: WebHost; daily: DailyTag; advance(): Promise<number | undefined> };

function Puzzles({ host, daily: { date, part }, advance }: PartProps): VNode {
  const play = useMemo(() => {
    const open = async (next: number | undefined): Promise<void> => {
      if (next === undefined || next === RECALL_PART) return;
      const daily = { date, part: next };
      const puzzle = await host.run('dailyPuzzle', date, next);
      const underWay = findUnderWay(play.table.saved, daily);
      if (underWay) play.table.open(underWay);
      else play.begin({ mode: 'relaxed', puzzle, origin: 'daily', daily });
    };
    const play: NumbersPlay = new NumbersPlay(host, host.run, {
      place: PLACE,
      next: () => advance().then(open),
      inOrder: true,
    });
    play.turns.take(() => open(part));
    return play;
  }, []);
  return (
    <NumbersScreen
      host={host}
      play={play}
      title={common().daily}
      tools={<PartLink date={date} part={part} />}
      nextLabel={t().next}
    />
  );
}

function RecallRun({ host, daily, advance }: PartProps): VNode {
  const play = useMemo(() => {
    const play = createPlay(host, PLACE, () => location.assign(calendarAddress(daily.date)));
    const underWay = findUnderWay(play.table.saved, daily);
    if (underWay) play.open(underWay);
    return play;
  }, []);
  if (play.phase) return <RecallScreen host={host} play={play} title={common().daily} />;
  const start = async (): Promise<void> => {
    if ((await advance()) !== RECALL_PART) return;
    const underWay = findUnderWay(play.table.saved, daily);
    if (underWay) play.open(underWay);
    else play.begin({ mode: 'classic', puzzle: DAILY_PUZZLE, origin: 'daily', daily });
  };
  return <RecallIntroduction host={host} daily={daily} onStart={start} />;
}

function RecallIntroduction({
  host,
  daily,
  onStart,
}: Omit<PartProps, 'advance'> & { onStart(): void }): VNode {
  const pictures = picturesOf(DAILY_PUZZLE.set, []);
  useGameKeys(host.settings, ({ key, control, repeat }) => {
    const starts = key === 'Enter' && !control && !repeat;
    if (starts) onStart();
    return starts;
  });
  return (
    <Page title={common().daily} class="narrow recall-accent" tools={<PartLink {...daily} />}>
      <div class="card stack recall-hero">
        <FaceRow pictures={pictures} ids={pictures.ids.slice(0, 5)} />
        <h2>{recall().title}</h2>
        <p>{recall().tagline}</p>
        <button type="button" class="button primary" onClick={onStart}>
          {recall().start}
        </button>
      </div>
    </Page>
  );
}

function PartLink({ date, part }: DailyTag): VNode {
  return (
    <a class="button quiet part-link" href={calendarAddress(date)}>
      {formatDay(date, { day: 'numeric', month: 'short' })} · {t().dailyPart(part + 1, RECALL_PART + 1)}
    </a>
  );
}

function calendarAddress(date: Day): string {
  return `#/calendar?date=${date}`;
}

function findUnderWay<R extends Round>(saved: OpenRounds<R>, { date, part }: DailyTag): R | undefined {
  return saved
    .all()
    .find((round) => !isFinished(round) && round.daily?.date === date && round.daily.part === part);
}

function dayUnderWay(): Day | undefined {
  return v.is(v.object({ date: v.pipe(v.string(), v.check(isDay)) }), history.state)
    ? history.state.date
    : undefined;
}
