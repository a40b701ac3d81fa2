import type { VNode } from 'preact';
import { formatClock } from '../../../i18n/format.ts';
import { type Level, levelOf } from '../levels.ts';
import { t } from '../messages/index.ts';
import { MODES, secondsLeft } from '../modes.ts';
import type { NumbersPlay } from '../play.ts';
import type { NumbersRound } from '../record.ts';
import './levels.css';

const HURRY_SECONDS = 10;
const SPARKS = 12;

type Props = { table: NumbersPlay['table']; round: NumbersRound };

export function Target({ table, round }: Props): VNode {
  const level = levelOf(round.puzzle.difficulty);
  const hit = round.result?.ending === 'exact';
  return (
    <div class={`target ${level}`}>
      <p class="target-tags">
        <LevelTag level={level} />
        {round.origin === 'repeat' && <span class="note">{t().repeat}</span>}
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

export function LevelTag({ level }: { level: Level }): VNode {
  return <span class={`level-tag ${level}`}>{t().levels[level]}</span>;
}

/** Apart from the rest, so that only it is redrawn each second. */
function Clock({ table, round: { mode } }: Props): VNode {
  const left = secondsLeft(mode, table.shownMs.value);
  if (left === null) return <div class="time-bar" />;
  const urgency = left <= HURRY_SECONDS ? 'hurry' : '';
  return (
    <>
      <p class={`clock ${urgency}`} role="timer" aria-label={t().time}>
        {formatClock(left)}
      </p>
      <div class={`time-bar ${urgency}`}>
        <div style={{ scale: `${left / (MODES[mode].seconds ?? left)} 1` }} />
      </div>
    </>
  );
}
