import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { Empty } from '../../../ui/page.tsx';
import { useListener } from '../../../ui/use-listener.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { ConfirmButton } from '../../../ui/widgets/confirm-button.tsx';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { clearScores, earlierScores, rankedScores, SCORES_KEY } from '../progress/leaderboard.ts';
import { scoreTable } from '../progress/score-table.ts';
import { NameField } from './name-field.tsx';
import './scores.css';

export function ScoresTab({ shell, params }: PageProps): VNode {
  const store = shell.sharedStore;
  const [changes, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  useListener(['storage'], ({ key }) => (key === SCORES_KEY || key === null) && changed());
  const history = useLoaded(() => shell.history.summaries(), [shell.history.revision.value]);
  const [top, earlier] = useMemo(
    () => [history && rankedScores(shell, history), earlierScores(store)],
    [history, changes],
  );
  const clear = (): void => {
    clearScores(store);
    changed();
  };
  return (
    <div class="stack">
      <NameField player={shell} onChange={changed} />
      {!top ? null : top.length > 0 ? (
        <DataTable class="card scores" label={t().scores} {...scoreTable(top, params.get('round'))} />
      ) : (
        <Empty text={t().noScores} href="#/numbers?mode=classic" action={common().play} />
      )}
      {earlier.length > 0 && (
        <section class="stack">
          <h2>{t().earlierScores}</h2>
          <p class="note">{t().earlierNote}</p>
          <DataTable class="card scores" label={t().earlierScores} {...scoreTable(earlier)} />
        </section>
      )}
      {(top?.length ?? 0) + earlier.length > 0 && (
        <div>
          <ConfirmButton label={t().clearScores} consequence={t().clearNote} onConfirm={clear} />
        </div>
      )}
    </div>
  );
}
