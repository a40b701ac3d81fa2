import type { VNode } from 'preact';
import type { PastRoundProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import type { RecallRound } from '../rules/record.ts';
import { PastCard } from './board/end-card.tsx';
import { RunSummary } from './board/game-over.tsx';

export function PastRound({ shell, round, onClose }: PastRoundProps<RecallRound>): VNode {
  return (
    <PastCard title={t().title} onClose={onClose}>
      <RunSummary round={round} ownSets={shell.pictureSets.all.value} />
    </PastCard>
  );
}
