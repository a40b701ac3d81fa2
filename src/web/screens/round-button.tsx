import type { VNode } from 'preact';
import type { Summary } from '../../core/round.ts';
import type { Shell } from '../../games/game.ts';
import { isOf } from '../../games/stored.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { formatDay } from '../../i18n/format.ts';

type Props = { shell: Shell; round: Summary; remark?: string };

/** A past round in a list. It opens in review. */
export function RoundButton({ shell, round, remark }: Props): VNode | null {
  const owner = WEB_GAMES.find(({ game }) => isOf(game, round));
  if (!owner) return null;
  const { name, facts, award } = owner.describe(round, shell);
  return (
    <button
      type="button"
      class="round-row"
      onClick={() => location.assign(`#/round?${new URLSearchParams({ id: round.id })}`)}
    >
      <span>
        {name} <span class="note">{[formatDay(round.date), facts, remark].filter(Boolean).join(' · ')}</span>
      </span>{' '}
      {award}
    </button>
  );
}
