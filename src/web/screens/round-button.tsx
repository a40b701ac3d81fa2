import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finished, Round, Summary } from '../../core/round.ts';
import { t as numbers } from '../../games/numbers/messages/index.ts';
import { describeEnding } from '../../games/numbers/play/describe.ts';
import { type FinishedNumbers, isNumbers } from '../../games/numbers/rules/record.ts';
import { retryInMain } from '../../games/numbers/view/host.ts';
import { Award } from '../../games/numbers/view/result/result-card.tsx';
import { ReviewDialog } from '../../games/numbers/view/result/review-dialog.tsx';
import { t as recall } from '../../games/recall/messages/index.ts';
import { describeScore, describeVariant } from '../../games/recall/play/describe.ts';
import { type FinishedRecall, isRecall } from '../../games/recall/rules/record.ts';
import { RunSummary } from '../../games/recall/view/board/game-over.tsx';
import { formatDay } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import type { Pack } from '../../pictures/picture-set.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import type { WebHost } from '../host.ts';
import './round-button.css';

type Props = { host: WebHost; round: Summary; title?: string };

/** A past round in a list. It opens in review. With a `title`, it gives away nothing of the puzzle. */
export function RoundButton({ host, round, title }: Props): VNode {
  const [opened, setOpened] = useState<Finished<Round>>();
  const { name, facts, award } = describe(round, host.packs.all.value);
  return (
    <>
      <button
        type="button"
        class="round-row"
        aria-haspopup="dialog"
        onClick={() => host.rounds.whole(round.id).then(setOpened)}
      >
        <span>
          {title ?? name} {!title && <span class="note">{`${formatDay(round.date)} · ${facts}`}</span>}
        </span>{' '}
        {award}
      </button>
      {opened && <PastRound host={host} round={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function describe(round: Summary, packs: readonly Pack[]): { name: string; facts?: string; award?: VNode } {
  if (isRecall(round)) {
    const award = <span class="award recall-accent">{describeScore(round.result)}</span>;
    return { name: recall().title, facts: describeVariant(round, packs), award };
  }
  if (!isNumbers(round)) return { name: round.game };
  return {
    name: `${round.puzzle.tiles.join(' ')} → ${round.puzzle.target}`,
    facts: `${round.daily ? common().daily : numbers().modes[round.mode]} · ${describeEnding(round)}`,
    award: <Award round={round} />,
  };
}

function PastRound({
  host,
  round,
  onClose,
}: {
  host: WebHost;
  round: Finished<Round>;
  onClose(): void;
}): VNode {
  if (round.game === 'numbers') {
    const played = round as FinishedNumbers;
    return (
      <ReviewDialog
        host={host}
        round={played}
        onRetry={(moves) => retryInMain(host, played, moves)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={recall().title} onClose={onClose}>
      <RunSummary round={round as FinishedRecall} packs={host.packs.all.value} />
    </Dialog>
  );
}
