import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finished, Round } from '../../core/round.ts';
import { describeEnding } from '../../games/numbers/describe.ts';
import { t as numbers } from '../../games/numbers/messages/index.ts';
import { isNumbers } from '../../games/numbers/record.ts';
import { retryInMain } from '../../games/numbers/view/host.ts';
import { Award } from '../../games/numbers/view/result-card.tsx';
import { ReviewDialog } from '../../games/numbers/view/review-dialog.tsx';
import { describeScore, describeVariant } from '../../games/recall/describe.ts';
import { t as recall } from '../../games/recall/messages/index.ts';
import { isRecall } from '../../games/recall/record.ts';
import { RunSummary } from '../../games/recall/view/game-over.tsx';
import { formatDay } from '../../i18n/format.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { WebHost } from '../host.ts';
import './round-button.css';

type Props = { host: WebHost; round: Finished<Round>; title?: string };

/** A past round in a list. It opens in review. With a `title`, it gives away nothing of the puzzle. */
export function RoundButton({ host, round, title }: Props): VNode | null {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const packs = host.packs.all.value;
  const row = (name: string, facts: string, award: VNode): VNode => (
    <button type="button" class="round-row" aria-haspopup="dialog" onClick={() => setOpen(true)}>
      <span>
        {title ?? name} {!title && <span class="note">{`${formatDay(round.date)} · ${facts}`}</span>}
      </span>{' '}
      {award}
    </button>
  );
  if (isNumbers(round)) {
    const { tiles, target } = round.puzzle;
    const facts = `${numbers().modes[round.mode]} · ${describeEnding(round)}`;
    return (
      <>
        {row(`${tiles.join(' ')} → ${target}`, facts, <Award round={round} />)}
        {open && (
          <ReviewDialog
            host={host}
            round={round}
            onRetry={(moves) => retryInMain(host, round, moves)}
            onClose={close}
          />
        )}
      </>
    );
  }
  if (!isRecall(round)) return null;
  return (
    <>
      {row(
        recall().title,
        describeVariant(round, packs),
        <span class="award recall-accent">{describeScore(round.result)}</span>,
      )}
      {open && (
        <Dialog title={recall().title} onClose={close}>
          <RunSummary round={round} packs={packs} />
        </Dialog>
      )}
    </>
  );
}
