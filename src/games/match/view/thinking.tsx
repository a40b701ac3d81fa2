import type { VNode } from 'preact';
import { formatClock } from '../../../i18n/format.ts';
import { LARGE_COUNTS } from '../../../solver/dealing/recipe.ts';
import { useGameKeys } from '../../../ui/keyboard.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Meter } from '../../../ui/widgets/meter.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import { describeAim } from '../../numbers/play/describe.ts';
import { clockOf } from '../../numbers/rules/modes.ts';
import { TileFace } from '../../numbers/view/board/tiles.tsx';
import { t } from '../messages/index.ts';
import type { MatchPlay } from '../play/play.ts';
import type { Match, MatchDeal } from '../rules/record.ts';
import type { MatchState, Phase } from '../rules/rules.ts';
import { TakeBack } from './take-back.tsx';

export function Dealing({ play, state }: { play: MatchPlay; state: MatchState }): VNode | null {
  const { chooser } = play;
  useGameKeys(({ key }) => {
    const large = LARGE_COUNTS.find((count) => String(count) === key && chooser !== undefined);
    if (large !== undefined) void play.deal(large);
    return large !== undefined;
  });
  if (chooser === undefined) return null;
  const { players } = state.puzzle;
  return (
    <>
      <div class="stack match-middle">
        {players.length > 1 && (
          <h2 class="match-name">
            <bdi>{players[chooser]}</bdi>
          </h2>
        )}
        <fieldset class="spread centred large-choice" tabIndex={-1} data-first>
          <legend>{t().howManyLarge}</legend>
          {LARGE_COUNTS.map((large) => (
            <button key={large} type="button" class="piece" onClick={() => play.deal(large)}>
              <TileFace value={large} />
            </button>
          ))}
        </fieldset>
      </div>
      <TakeBack play={play} />
    </>
  );
}

/** The tiles and the target, only to be looked at. */
export function DealOnShow({ deal }: { deal: MatchDeal }): VNode {
  return (
    <div class="deal-on-show" translate={false} style={{ '--count': deal.tiles.length }}>
      <p class="match-target">
        <span class="for-readers">{numbers().target} </span>
        {deal.target}
      </p>
      <ul class="plain-list spread centred" aria-label={numbers().numbers}>
        {deal.tiles.map((tile, order) => (
          <li key={order} class="piece" style={{ '--order': order }}>
            <TileFace value={tile} />
          </li>
        ))}
      </ul>
    </div>
  );
}

type Props = { play: MatchPlay; puzzle: Match['puzzle']; phase: Phase & { name: 'ready' | 'thinking' } };

export function Thinking({ play, puzzle: { custom }, phase }: Props): VNode {
  const clock = clockOf(custom, play.thoughtMs.value);
  const running = phase.name === 'thinking' && phase.since !== undefined;
  const isUsual = custom.recipe.ops.length === 4 && !custom.recipe.useAll;
  const button = (type: 'start' | 'pause' | 'stop', label: string, isFirst: boolean): VNode => (
    <Button
      look={isFirst && !running ? 'primary' : ''}
      label={label}
      key={type === 'stop'}
      data-first={isFirst || undefined}
      onClick={() => play.play({ type })}
    />
  );
  return (
    <>
      <div class="stack match-middle">
        <DealOnShow deal={phase.bout.deal} />
        {!isUsual && <p class="note">{describeAim(custom.recipe)}</p>}
        {clock && (
          <div class={`match-clock ${running ? '' : 'still'} ${clock.hurry ? 'hurry' : ''}`}>
            <p role="timer" aria-label={numbers().time} translate={false}>
              {formatClock(clock.seconds)}
            </p>
            <Meter share={clock.share} />
            <p role="status" class="for-readers">
              {phase.name === 'thinking' && !running && t().paused}
            </p>
          </div>
        )}
      </div>
      <div class="action-bar">
        <TakeBack play={play} />
        {!clock
          ? button('stop', t().declare, true)
          : phase.name === 'ready'
            ? button('start', t().startClock, true)
            : [
                button(running ? 'pause' : 'start', running ? t().pause : t().goOn, true),
                button('stop', t().endClock, false),
              ]}
      </div>
    </>
  );
}
