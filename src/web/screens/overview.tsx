import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../core/round.ts';
import type { Shell } from '../../games/game.ts';
import { isOf } from '../../games/stored.ts';
import { WEB_GAMES } from '../../games/web.ts';
import type { GameProgress, PageProps } from '../../games/web-game.ts';
import { locale } from '../../i18n/locale.ts';
import { common } from '../../i18n/messages/index.ts';
import { Empty } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { TrendCard } from '../../ui/widgets/trend-card.tsx';
import { t } from '../messages/index.ts';
import { FIRST_GAME } from '../route.ts';
import { RoundButton } from './round-button.tsx';

type Rounds = readonly Summary[];

const ROUNDS_AT_FIRST = 10;
const ROUNDS_AT_A_TIME = 50;

export function Overview({ shell, params }: PageProps): VNode | null {
  const [history, shares] =
    useLoaded(
      () => Promise.all([shell.history.summaries(), loadShares(), shell.pictureSets.load()]),
      [shell.history.revision.value],
    ) ?? [];
  const games = useMemo(
    () => history && shares?.map((share) => share(history, shell)),
    [history, locale.value],
  );
  if (!history || !games) return null;
  if (history.length === 0) return <Empty text={t().noProgress} href={FIRST_GAME} action={common().play} />;
  return (
    <div class="stack two-columns progress">
      <Bests bests={games.flatMap(({ bests = [] }) => bests)} />
      {games.flatMap(({ trends }) => trends.map((each) => <TrendCard key={each.title} {...each} />))}
      {games
        .flatMap(({ lists }) => lists)
        .map(
          ([title, list]) =>
            list && (
              <section key={title} class="card">
                <h2>{title}</h2>
                {list}
              </section>
            ),
        )}
      <PastRounds history={history} games={games} opened={params.get('round')} />
    </div>
  );
}

function loadShares(): Promise<((history: Rounds, shell: Shell) => GameProgress)[]> {
  return Promise.all(
    WEB_GAMES.map(async ({ game, progress }) => {
      const share = await progress();
      return (history: Rounds, shell: Shell) =>
        share(history.filter((round) => isOf(game, round)) as never, shell, history);
    }),
  );
}

function Bests({ bests }: Required<Pick<GameProgress, 'bests'>>): VNode | null {
  if (bests.length === 0) return null;
  return (
    <section class="card stack wide">
      <h2>{t().bests}</h2>
      <dl class="bests">
        {bests.map(([name, value]) => (
          <div key={name} class="spread">
            <dt class="note">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** `opened` is the id of the round that the player has come back from. */
type PastProps = { history: Rounds; games: GameProgress[]; opened: string | null };

function PastRounds({ history, games, opened }: PastProps): VNode {
  const [shown, setShown] = useState(() => {
    const index = history.findIndex(({ id }) => id === opened);
    const beyond = index < 0 ? 0 : history.length - index - ROUNDS_AT_FIRST;
    return ROUNDS_AT_FIRST + Math.ceil(beyond / ROUNDS_AT_A_TIME) * ROUNDS_AT_A_TIME;
  });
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
          .map((round) => {
            const line = games[WEB_GAMES.findIndex(({ game }) => isOf(game, round))]?.lineOf(round);
            return (
              <li key={round.id}>
                {line && <RoundButton round={round} line={line} wasOpened={round.id === opened} />}
              </li>
            );
          })}
      </ol>
      {history.length > shown && (
        <Button label={common().showMore} onClick={() => setShown(shown + ROUNDS_AT_A_TIME)} />
      )}
    </section>
  );
}
