import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Store } from '../../../core/store.ts';
import { translated } from '../../../i18n/locale.ts';
import { ConfirmButton } from '../../../ui/confirm-button.tsx';
import { DataTable } from '../../../ui/data-table.tsx';
import { Empty, Page } from '../../../ui/page.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { clearScores, getEarlierScores, getTopScores, NAME_KEY, NAME_LENGTH } from '../leaderboard.ts';
import { t } from '../messages/index.ts';
import { scoreTable, TOP_COUNT } from '../score-table.ts';
import type { NumbersHost } from './host.ts';
import './scores.css';

const words = translated({
  en: {
    play: 'Play',
    optional: 'Optional, shown beside your scores',
    clear: 'Clear scores',
    consequence: 'Every score on this page will be removed. Your history and progress stay.',
  },
  tr: {
    play: 'Oyna',
    optional: 'İsteğe bağlı; skorlarında görünür',
    clear: 'Skorları sil',
    consequence: 'Bu sayfadaki bütün skorlar silinecek. Geçmişin ve gelişimin kalır.',
  },
  zh: {
    play: '开始玩',
    optional: '可不填，会显示在你的成绩旁',
    clear: '清空排行榜',
    consequence: '本页的所有成绩都将被删除，历史记录和进度不受影响。',
  },
});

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
          <Empty text={t().noScores} href="#/numbers?mode=classic" action={words().play} />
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
            <ConfirmButton label={words().clear} consequence={words().consequence} onConfirm={clear} />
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
      placeholder={words().optional}
      maxLength={NAME_LENGTH}
      onText={save}
    />
  );
}
