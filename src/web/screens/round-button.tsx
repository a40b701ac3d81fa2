import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Summary } from '../../core/round.ts';
import type { Shell } from '../../games/game.ts';
import { isOf } from '../../games/stored.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { replaceAddress } from '../../ui/page.tsx';
import { t } from '../messages/index.ts';

type Props = { shell: Shell; round: Summary; remark?: string; wasOpened: boolean };

/** The list of past rounds, at this one. */
export function listAddress(id: string): string {
  return `#/progress?${new URLSearchParams({ round: id })}`;
}

/** A past round in a list. It opens in review. */
export function RoundButton({ shell, round, remark, wasOpened }: Props): VNode | null {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!wasOpened) return;
    button.current?.focus({ preventScroll: true });
    button.current?.scrollIntoView({ block: 'center' });
  }, []);
  const owner = WEB_GAMES.find(({ game }) => isOf(game, round));
  if (!owner) return null;
  const { name, facts, award } = owner.describe(round, shell);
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
