import type { VNode } from 'preact';
import { type Daily, type DayResult, dayResult } from '../../daily/day.ts';
import { ownEdition, type Part } from '../../daily/editions.ts';
import { dailyLink } from '../../daily/link.ts';
import type { Shell } from '../../games/game.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';
import { currentDay } from './today.ts';
import './daily.css';

/** The shortest address that opens a daily, or a part of it, for this player today. */
export function dailyAddress({ settings }: Shell, daily: Daily, part?: Part): string {
  return dailyLink(daily, { date: currentDay.value, edition: ownEdition(settings) }, part);
}

export function useDay({ history }: Shell, daily: Daily): DayResult {
  const { date } = daily;
  const rounds = useLoaded(() => history.dailyRounds(date, date), [date, history.revision.value]);
  return dayResult(rounds ?? [], daily);
}

type Props = { shell: Shell; day: DayResult; current?: number };

/** A day's parts and how each went. Any of them can be opened. */
export function DailyStrip({ shell, day, current }: Props): VNode {
  return (
    <ol class="plain-list strip" aria-label={t().dailyParts}>
      {day.parts.map((part) => {
        const { number, game, share, index, round } = part;
        const result = round && share.partResult(round);
        const web = WEB_GAMES.find((each) => each.game === game);
        return (
          <li key={number} class={web?.card?.class}>
            <a
              href={dailyAddress(shell, day, part)}
              class={result && 'played'}
              aria-label={[share.partTitle(index), result?.spoken].filter(Boolean).join(', ')}
              aria-current={number === current && 'step'}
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
