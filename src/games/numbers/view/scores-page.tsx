import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { Empty, Page } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { ConfirmButton } from '../../../ui/widgets/confirm-button.tsx';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { NameField } from '../../../ui/widgets/name-field.tsx';
import type { PageProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { clearScores, getEarlierScores, getTopScores } from '../scores/leaderboard.ts';
import { scoreTable, TOP_COUNT } from '../scores/score-table.ts';
import './scores.css';

export function ScoresPage({ shell }: PageProps): VNode {
  const store = shell.sharedStore;
  const [changes, setChanges] = useState(0);
  const history = useLoaded(() => shell.history.summaries(), [shell.history.revision.value]);
  const [top, earlier] = useMemo(
    () => [getTopScores(store, TOP_COUNT, history), getEarlierScores(store, TOP_COUNT)],
    [history, changes],
  );
  const clear = (): void => {
    clearScores(store);
    setChanges(changes + 1);
  };
  return (
    <Page title={t().scores}>
      <div class="stack">
        <NameField store={shell.store} />
        {top.length > 0 ? (
          <DataTable class="card scores" label={t().scores} {...scoreTable(top)} />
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
        {top.length + earlier.length > 0 && (
          <div>
            <ConfirmButton label={t().clearScores} consequence={t().clearNote} onConfirm={clear} />
          </div>
        )}
      </div>
    </Page>
  );
}
