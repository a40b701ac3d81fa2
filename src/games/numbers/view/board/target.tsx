import type { VNode } from 'preact';
import { formatClock } from '../../../../i18n/format.ts';
import { levelOf } from '../../../../solver/dealing/levels.ts';
import { t } from '../../messages/index.ts';
import { describeStanding } from '../../play/describe.ts';
import type { NumbersPlay } from '../../play/play.ts';
import { clockOf } from '../../rules/modes.ts';
import type { NumbersRound } from '../../rules/record.ts';
import './levels.css';
import './target.css';

const SPARKS = 12;

type Props = { table: NumbersPlay['table']; round: NumbersRound };

export function Target({ table, round }: Props): VNode {
  const level = levelOf(round.puzzle.difficulty);
  const standing = describeStanding(round);
  const hit = round.result?.ending === 'exact';
  return (
    <div class={`target ${level}`}>
      <p class="target-tags">
        <span class="level-tag">{t().levels[level]}</span>
        {standing && <span class="note">{standing}</span>}
      </p>
      <p
        class={`target-number ${hit ? 'hit' : ''} ${round.puzzle.target > 9999 ? 'long' : ''}`}
        key={round.id}
      >
        <span class="for-readers">{t().target} </span>
        {round.puzzle.target}
        {hit &&
          Array.from({ length: SPARKS }, (_, spark) => (
            <i key={spark} style={{ '--turn': `${spark / SPARKS}turn` }} />
          ))}
      </p>
      <Clock table={table} round={round} />
    </div>
  );
}

/** Apart from the rest, so that only it is redrawn each second. */
function Clock({ table, round: { mode } }: Props): VNode {
  const clock = clockOf(mode, table.shownMs.value);
  if (!clock) return <div class="time-bar" />;
  const urgency = clock.hurry ? 'hurry' : '';
  return (
    <>
      <p class={`clock ${urgency}`} role="timer" aria-label={t().time}>
        {formatClock(clock.seconds)}
      </p>
      <div class={`time-bar ${urgency}`}>
        <div style={{ scale: `${clock.share} 1` }} />
      </div>
    </>
  );
}
