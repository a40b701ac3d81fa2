import type { VNode } from 'preact';
import { common } from '../../../../i18n/messages/index.ts';
import { describeScore } from '../../play/describe.ts';
import { MODES } from '../../rules/modes.ts';
import type { NumbersSummary } from '../../rules/record.ts';
import { MAX_STARS } from '../../rules/score.ts';

export function Award({ round }: { round: NumbersSummary }): VNode {
  const text = describeScore(round);
  if (MODES[round.mode].scoring !== 'stars') return <span class="award">{text}</span>;
  return (
    <span class="award stars" role="img" aria-label={common().stars(round.result.score, MAX_STARS)}>
      {[...text].map((star, order) => (
        <span key={order} class={order < round.result.score ? '' : 'dim'} style={{ '--order': order }}>
          {star}
        </span>
      ))}
    </span>
  );
}
