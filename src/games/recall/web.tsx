import type { VNode } from 'preact';
import { FaceImage, picturesOf } from '../../pictures/view/face-image.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import type { Shell } from '../game.ts';
import type { PastRoundProps, WebGame } from '../web-game.ts';
import { recall } from './index.ts';
import { t } from './messages/index.ts';
import { describeScore, describeVariant, helpText } from './play/describe.ts';
import { intervalSetting } from './play/settings.ts';
import type { RecallRound, RecallSummary } from './rules/record.ts';
import { RunSummary } from './view/board/game-over.tsx';
import { DailyRun } from './view/daily-run.tsx';
import { IntervalField } from './view/interval-field.tsx';
import { recallProgress } from './view/progress.tsx';
import { RecallPage } from './view/recall-page.tsx';

export const recallOnWeb: WebGame = {
  game: recall,
  Page: RecallPage,
  shortTitle: () => t().shortTitle,
  card: { Art, blurb: () => t().tagline, class: 'recall-accent' },
  help: helpText,
  SettingsFields,
  Daily: DailyRun,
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
    <>
      {['1f60e', '1f62e', '1f60d'].map((id) => (
        <FaceImage key={id} pictures={pictures} id={id} decorative />
      ))}
      <i>?</i>
    </>
  );
}

function SettingsFields({ shell: { settings } }: { shell: Shell }): VNode {
  return (
    <IntervalField
      label={`${t().title} · ${t().interval}`}
      intervalMs={settings.get(intervalSetting)}
      onChange={(intervalMs) => settings.set(intervalSetting, intervalMs)}
    />
  );
}

function PastRound({ shell, round, onClose }: PastRoundProps<RecallRound>): VNode {
  return (
    <Dialog title={t().title} onClose={onClose}>
      <RunSummary round={round} ownSets={shell.pictureSets.all.value} />
    </Dialog>
  );
}
