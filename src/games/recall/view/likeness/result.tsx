import type { VNode } from 'preact';
import { stateOf } from '../../../../core/round.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import type { Shell } from '../../../game.ts';
import type { PastRoundProps } from '../../../web-game.ts';
import { t } from '../../messages/index.ts';
import { describeLevel, describeLikeness, describeOverlooked } from '../../play/describe-likeness.ts';
import type { LikenessPlay } from '../../play/likeness.ts';
import { bestLevels } from '../../progress/likeness.ts';
import { type FinishedLikeness, isLikeness, type LikenessRound } from '../../rules/likeness/record.ts';
import { likenessRules } from '../../rules/likeness/rules.ts';
import { EndCard, PastCard } from '../board/end-card.tsx';
import { Staircase } from '../board/staircase.tsx';

type Props = { shell: Shell; play: LikenessPlay; round: FinishedLikeness };

export function LikenessOver({ shell, play, round }: Props): VNode {
  const history = useLoaded(() => shell.history.summaries(), []);
  const others = (history ?? []).filter(isLikeness).filter(({ id }) => id !== round.id);
  const { intervalMs } = round.puzzle;
  const best = history && bestLevels([...others, round]).get(intervalMs);
  return (
    <EndCard
      variant={describeLikeness(intervalMs)}
      best={best && describeLevel(best.result)}
      isNewBest={best === round && bestLevels(others).has(intervalMs)}
      play={play}
    >
      <Summary round={round} />
      <p>{describeOverlooked([...others, round])}</p>
    </EndCard>
  );
}

export function PastLikeness({ round, onClose }: PastRoundProps<LikenessRound>): VNode {
  return (
    <PastCard title={t().modes.likeness} onClose={onClose}>
      <Summary round={round} />
    </PastCard>
  );
}

function Summary({ round }: { round: FinishedLikeness }): VNode {
  const steps = stateOf(likenessRules, round).trials.map(({ level, correct }) => ({
    height: level,
    correct,
  }));
  const { level, right, trials } = round.result;
  // Level 1 is also given to somebody who told nobody apart.
  const meaning = level?.estimate === 1 ? t().likeness.floorNote : t().likeness.levelNote;
  return (
    <>
      {level && (
        <p class="grand" aria-hidden="true">
          {level.estimate}
        </p>
      )}
      <b>
        {[level && describeLevel(round.result), t().likeness.right(right, trials)]
          .filter(Boolean)
          .join(' · ')}
      </b>
      <p class="note">{level ? meaning : t().likeness.unfinished}</p>
      {steps.length > 0 && <Staircase title={t().likeness.trials} steps={steps} />}
    </>
  );
}
