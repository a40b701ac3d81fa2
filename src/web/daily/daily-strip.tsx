import type { VNode } from 'preact';
import type { Day } from '../../core/calendar.ts';
import { type DayResult, dayResult, loadDay, PARTS } from '../../daily/day.ts';
import type { Shell } from '../../games/game.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';
import { currentDay } from './today.ts';
import './daily.css';

export function dailyAddress(date: Day, part?: number): string {
  const params = new URLSearchParams(date === currentDay.value ? {} : { date });
  if (part !== undefined) params.set('part', String(part + 1));
  return `#/daily?${params}`.replace(/\?$/, '');
}

export function useDay({ history }: Shell, date: Day): DayResult {
  return useLoaded(() => loadDay(history, date), [date, history.revision.value]) ?? dayResult([], date);
}

/** A day's parts and how each went. Any of them can be opened. */
export function DailyStrip({ day, date, current }: { day: DayResult; date: Day; current?: number }): VNode {
  return (
    <ol class="plain-list strip" aria-label={t().dailyParts}>
      {PARTS.map(({ game, share, index }, part) => {
        const round = day.parts[part];
        const result = round && share.partResult(round);
        const web = WEB_GAMES.find((each) => each.game === game);
        return (
          <li key={part} class={web?.card?.class}>
            <a
              href={dailyAddress(date, part)}
              class={result && 'played'}
              aria-label={[share.partTitle(index), result?.spoken].filter(Boolean).join(', ')}
              aria-current={part === current && 'step'}
            >
              {web?.DailySign ? <web.DailySign /> : <b>{index + 1}</b>}
              {result && <small>{result.brief}</small>}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
