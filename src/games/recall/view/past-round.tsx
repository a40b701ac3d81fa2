import type { VNode } from 'preact';
import { common } from '../../../i18n/messages/index.ts';
import { Page } from '../../../ui/page.tsx';
import { Button } from '../../../ui/widgets/button.tsx';
import type { PastRoundProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import type { RecallRound } from '../rules/record.ts';
import { RunSummary } from './board/game-over.tsx';

export function PastRound({ shell, round, onClose }: PastRoundProps<RecallRound>): VNode {
  return (
    <Page title={t().title} class="narrow recall-accent">
      <div class="card stack game-over">
        <RunSummary round={round} ownSets={shell.pictureSets.all.value} />
        <Button label={common().close} onClick={onClose} />
      </div>
    </Page>
  );
}
