import type { VNode } from 'preact';
import { common } from '../../i18n/messages/index.ts';
import { FaceImage, picturesOf } from '../../pictures/view/face-image.tsx';
import { Page } from '../../ui/page.tsx';
import type { PastRoundProps, WebGame } from '../web-game.ts';
import { recall } from './index.ts';
import { t } from './messages/index.ts';
import { describeScore, describeVariant, helpText } from './play/describe.ts';
import type { RecallRound, RecallSummary } from './rules/record.ts';
import { RunSummary } from './view/board/game-over.tsx';
import { DailyRun } from './view/daily-run.tsx';
import { recallProgress } from './view/progress.tsx';
import { RecallPage } from './view/recall-page.tsx';

export const recallOnWeb: WebGame = {
  game: recall,
  Page: RecallPage,
  shortTitle: () => t().shortTitle,
  card: { Art, blurb: () => t().tagline, class: 'recall-accent' },
  help: helpText,
  Daily: DailyRun,
  DailySign: () => <FaceImage pictures={picturesOf('all', [])} id="1f60e" decorative />,
  progress: recallProgress,
  describe: (round: RecallSummary, { pictureSets }) => ({
    name: t().title,
    facts: describeVariant(round, pictureSets.all.value),
    award: <span class="award recall-accent">{describeScore(round.result)}</span>,
  }),
  PastRound,
};

function Art(): VNode {
  const pictures = picturesOf('all', []);
  return (
    <div class="recall-art">
      {['1f60e', '1f62e', '1f60d'].map((id) => (
        <div key={id}>
          <FaceImage pictures={pictures} id={id} decorative />
        </div>
      ))}
      <b>?</b>
    </div>
  );
}

function PastRound({ shell, round, onClose }: PastRoundProps<RecallRound>): VNode {
  return (
    <Page title={t().title} class="narrow recall-accent">
      <div class="card stack game-over">
        <RunSummary round={round} ownSets={shell.pictureSets.all.value} />
        <button type="button" class="button" onClick={onClose}>
          {common().close}
        </button>
      </div>
    </Page>
  );
}
