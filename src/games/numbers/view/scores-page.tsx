import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Store } from '../../../core/store.ts';
import { Empty, Page } from '../../../ui/page.tsx';
import { ConfirmButton } from '../../../ui/widgets/confirm-button.tsx';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { TextField } from '../../../ui/widgets/text-field.tsx';
import { t } from '../messages/index.ts';
import { clearScores, getEarlierScores, getTopScores, NAME_KEY, NAME_LENGTH } from '../scores/leaderboard.ts';
import { scoreTable, TOP_COUNT } from '../scores/score-table.ts';
import type { NumbersHost } from './host.ts';
import './scores.css';

export function ScoresPage({ host: { store } }: { host: NumbersHost }): VNode {
  const read = () => ({ top: getTopScores(store, TOP_COUNT), earlier: getEarlierScores(store, TOP_COUNT) });
  const [{ top, earlier }, setScores] = useState(read);
  const clear = (): void => {
    clearScores(store);
    setScores(read());
  };
  return (
    <Page title={t().scores}>
      <div class="stack">
        <NameField store={store} />
        {top.length > 0 ? (
          <DataTable class="card scores" label={t().scores} {...scoreTable(top)} />
        ) : (
          <Empty text={t().noScores} href="#/numbers?mode=classic" action={t().play} />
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

export function NameField({ store }: { store: Store }): VNode {
  const [name, setName] = useState(() => store.readText(NAME_KEY) ?? '');
  const save = (text: string): void => {
    setName(text);
    store.writeText(NAME_KEY, text);
  };
  return (
    <TextField
      label={t().name}
      value={name}
      placeholder={t().nameNote}
      maxLength={NAME_LENGTH}
      onText={save}
    />
  );
}
