// What follows the day's last puzzle: the total, the streak and the share text, and the offer of what is left.
import { today } from '../../core/calendar.ts';
import { type DayReport, describeEnd, headline, shareText, streak } from '../../daily/day.ts';
import { t as daily } from '../../daily/messages/index.ts';
import { common } from '../../i18n/messages/index.ts';
import {
  box,
  COLUMNS,
  centre,
  keyHint,
  type Line,
  ROWS,
  rows,
  span,
  spread,
} from '../../ui/terminal/frame.ts';
import { type Fronts, isCommand } from '../../ui/terminal/front.ts';
import { t } from '../messages/index.ts';

const TABLE_COLUMNS = 26;

/** `open` goes to the part with a stored number. */
type Ways = { open(part: number): Promise<unknown>; leave(): Promise<never> };

/** The lines that stay in view, to be copied. */
export function summaryLines(day: DayReport): string[] {
  const run = streak(day.streakDays, today());
  return [
    ...(day.isBegun ? [...shareText(day).split('\n'), ''] : []),
    ...(run > 0 ? [daily().streak(run)] : []),
  ];
}

export function dayEnd(day: DayReport, { open, leave }: Ways): Fronts {
  const { offer } = day;
  const goOn = () => (offer ? open(offer.number) : leave());
  const offered = offer?.share.partTitle(offer.index);
  const setWatched = (): void => undefined;
  return {
    screen: () => ({
      setWatched,
      draw: () => [
        ...drawResult(day),
        [...(offered ? keyHint('Enter', offered, goOn) : []), ...keyHint('Q', t().quitAndShare, leave)],
      ],
      press(key) {
        if (key === 'Enter') void goOn();
        else if (key === 'Escape' || key.toUpperCase() === 'Q') void leave();
      },
    }),
    plain: (printer) => ({
      setWatched,
      async start() {
        if (!offered) return leave();
        printer.say('', ...summaryLines(day), describeEnd(day), `Enter ${offered} · Q ${common().quit}`);
      },
      async enter(line) {
        await (isCommand(line, 'Q', common().quit) ? leave() : goOn());
      },
    }),
  };
}

function drawResult(day: DayReport): Line[] {
  const { date, edition, parts, stars } = day;
  const run = streak(day.streakDays, today());
  const table = parts.flatMap(({ share, index, round }) =>
    round
      ? [spread([span(share.partTitle(index))], [span(share.partResult(round).brief, 'warm')], TABLE_COLUMNS)]
      : [],
  );
  const lines = [
    [span(headline(day), 'bold')],
    [],
    ...table,
    [span('─'.repeat(TABLE_COLUMNS), 'dim')],
    [span(`★ ${stars}/${edition.maxStars}`, 'bold', 'warm')],
    [],
    run > 0 ? [span(daily().streak(run), 'accent')] : [],
    [],
    [span(describeEnd(day), 'dim')],
  ].map((line) => centre(line, COLUMNS - 4));
  const above = rows([], Math.floor((ROWS - 3 - lines.length) / 2));
  const title = [`${common().daily} ${date}`, edition.title?.()].filter(Boolean).join(' · ');
  return box(title, rows([...above, ...lines], ROWS - 3), COLUMNS);
}
