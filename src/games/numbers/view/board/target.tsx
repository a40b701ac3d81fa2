import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { formatClock } from '../../../../i18n/format.ts';
import { LEVELS } from '../../../../solver/dealing/levels.ts';
import { Meter } from '../../../../ui/widgets/meter.tsx';
import { t } from '../../messages/index.ts';
import { describeClosest, describeStanding, shownLevel } from '../../play/describe.ts';
import type { NumbersRound } from '../../rules/record.ts';
import { clockAt, type State } from '../../rules/rules.ts';
import './target.css';

type Props = {
  round: NumbersRound;
  state: State;
  /** With none, there is no clock. */
  elapsedMs?: ReadonlySignal<number>;
  /** Drawn over the number. */
  children?: ComponentChildren;
};

export function Target({ round, state, elapsedMs, children }: Props): VNode {
  const level = shownLevel(round);
  const standing = describeStanding(round);
  const { target } = round.puzzle;
  return (
    <div class="target">
      <p class="target-tags note">
        {level && (
          <span class="level" style={{ '--rank': LEVELS.indexOf(level) + 1 }}>
            {t().levels[level]}
          </span>
        )}
        {standing && <span class="label warm">{standing}</span>}
      </p>
      <div class={`target-number ${target > 999 ? 'long' : ''}`} key={round.id}>
        <span class="for-readers">{t().target} </span>
        <b translate={false}>{target}</b>
        {children}
      </div>
      <p class="label closest">{describeClosest(state)}</p>
      <Clock state={state} elapsedMs={elapsedMs} />
    </div>
  );
}

/** Apart from the rest, so that only it is redrawn each second. */
function Clock({ state, elapsedMs }: Pick<Props, 'state' | 'elapsedMs'>): VNode {
  const clock = elapsedMs && clockAt(state, elapsedMs.value);
  if (!clock) return <div class="meter" />;
  return (
    <>
      <p class={`clock ${clock.hurry ? 'hurry' : ''}`} role="timer" aria-label={t().time} translate={false}>
        {formatClock(clock.seconds)}
      </p>
      <Meter share={clock.share} />
    </>
  );
}
