import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finished, Round, Summary } from '../../core/round.ts';
import type { Shell } from '../../games/game.ts';
import { isOf } from '../../games/stored.ts';
import { WEB_GAMES } from '../../games/web.ts';
import { formatDay } from '../../i18n/format.ts';

type Props = { shell: Shell; round: Summary; title?: string; remark?: string };

/** A past round in a list. It opens in review. With a `title`, it gives away nothing of the puzzle. */
export function RoundButton({ shell, round, title, remark }: Props): VNode | null {
  const [opened, setOpened] = useState<Finished<Round>>();
  const owner = WEB_GAMES.find(({ game }) => isOf(game, round));
  if (!owner) return null;
  const { name, facts, award } = owner.describe(round, shell);
  return (
    <>
      <button
        type="button"
        class="round-row"
        aria-haspopup="dialog"
        onClick={() => shell.history.round(round.id).then(setOpened)}
      >
        <span>
          {title ?? name}{' '}
          {!title && (
            <span class="note">{[formatDay(round.date), facts, remark].filter(Boolean).join(' · ')}</span>
          )}
        </span>{' '}
        {award}
      </button>
      {opened && <owner.PastRound shell={shell} round={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
