import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../core/round.ts';
import type { Shell } from '../../games/game.ts';
import { isOf } from '../../games/stored.ts';
import { WEB_GAMES } from '../../games/web.ts';
import type { GameProgress, PageProps, SidePage } from '../../games/web-game.ts';
import { locale } from '../../i18n/locale.ts';
import { common } from '../../i18n/messages/index.ts';
import { Empty, Page } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t } from '../messages/index.ts';
import { FIRST_GAME } from '../route.ts';
import { RoundButton } from './round-button.tsx';
import './progress.css';

type Rounds = readonly Summary[];

const ROUNDS_AT_FIRST = 10;
const ROUNDS_AT_A_TIME = 50;

const TABS: SidePage[] = [
  { path: 'progress', Page: Overview, label: () => t().overview },
  ...WEB_GAMES.flatMap(({ progressTabs = [] }) => progressTabs),
];

/** Each tab has an address of its own. */
export const PROGRESS_PAGES = new Map(
  TABS.map((tab) => [tab.path, (props: PageProps) => <ProgressPage tab={tab} {...props} />]),
);

function ProgressPage({ tab, ...props }: PageProps & { tab: SidePage }): VNode {
  return (
    <Page title={t().progress}>
      <nav class="tabs progress-tabs" aria-label={t().progress}>
        {TABS.map(({ path, label }) => (
          <a key={path} href={`#/${path}`} aria-current={path === tab.path ? 'page' : undefined}>
            {label()}
          </a>
        ))}
      </nav>
      <tab.Page {...props} />
    </Page>
  );
}

function Overview({ shell }: PageProps): VNode | null {
  const [history] =
    useLoaded(
      () => Promise.all([shell.history.summaries(), shell.pictureSets.load()]),
      [shell.history.revision.value],
    ) ?? [];
  if (!history) return null;
  if (history.length === 0) return <Empty text={t().noProgress} href={FIRST_GAME} action={common().play} />;
  return <Progress shell={shell} history={history} />;
}

function Progress({ shell, history }: { shell: Shell; history: Rounds }): VNode {
  const games = useMemo(
    () =>
      WEB_GAMES.map(({ game, progress }) =>
        progress(
          history.filter((round) => isOf(game, round)),
          shell,
        ),
      ),
    [history, locale.value],
  );
  return (
    <div class="stack two-columns progress">
      <Bests bests={games.flatMap(({ bests }) => bests)} />
      {games.map(({ trends }) => trends)}
      {games.map(({ lists }) => lists)}
      <PastRounds shell={shell} history={history} games={games} />
    </div>
  );
}

function Bests({ bests }: Pick<GameProgress, 'bests'>): VNode | null {
  if (bests.length === 0) return null;
  return (
    <section class="card stack wide">
      <h2>{t().bests}</h2>
      <dl class="bests">
        {bests.map(([name, value]) => (
          <div key={name}>
            <dt class="note">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function PastRounds({
  shell,
  history,
  games,
}: {
  shell: Shell;
  history: Rounds;
  games: GameProgress[];
}): VNode {
  const [shown, setShown] = useState(ROUNDS_AT_FIRST);
  return (
    <section class="card wide">
      <div class="row spread">
        <h2>{t().pastRounds}</h2>
        <p class="note round-count">{t().roundCount(history.length)}</p>
      </div>
      <ol class="plain-list round-list" aria-label={t().pastRounds}>
        {history
          .slice(-shown)
          .reverse()
          .map((round) => (
            <li key={round.id}>
              <RoundButton
                shell={shell}
                round={round}
                remark={games.map(({ remarks }) => remarks.get(round.id)).find(Boolean)}
              />
            </li>
          ))}
      </ol>
      {history.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + ROUNDS_AT_A_TIME)}>
          {t().showMore}
        </button>
      )}
    </section>
  );
}
