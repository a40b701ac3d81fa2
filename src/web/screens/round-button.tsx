import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Summary } from '../../core/round.ts';
import type { RoundLine } from '../../games/web-game.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { replaceAddress } from '../../ui/page.tsx';
import { t } from '../messages/index.ts';

type Props = { round: Summary; line: RoundLine; wasOpened: boolean };

/** The list of past rounds, at this one. */
export function listAddress(id: string): string {
  return `#/progress?${new URLSearchParams({ round: id })}`;
}

/** A past round in a list. It opens in review. */
export function RoundButton({ round, line, wasOpened }: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!wasOpened) return;
    button.current?.focus({ preventScroll: true });
    button.current?.scrollIntoView({ block: 'center' });
  }, []);
  const { name, facts, award, remark } = line;
  const { id, date, daily } = round;
  const ofDaily = daily && (daily.date === date ? common().daily : t().dailyOf(formatDay(daily.date)));
  const open = (): void => {
    replaceAddress(listAddress(id));
    location.assign(`#/round?${new URLSearchParams({ id })}`);
  };
  return (
    <button type="button" class="spread round-row" ref={button} onClick={open}>
      <span>
        {name}{' '}
        <span class="note">{[formatDay(date), ofDaily, facts, remark].filter(Boolean).join(' · ')}</span>
      </span>{' '}
      {award}
    </button>
  );
}
