import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../core/round.ts';
import { type NumbersStatistics, numbersStatistics, recallLength } from '../../data/statistics.ts';
import { t as numbers } from '../../games/numbers/messages/index.ts';
import { isNumbers } from '../../games/numbers/rules/record.ts';
import { describeScore, describeVariant } from '../../games/recall/play/describe.ts';
import { bestByVariant } from '../../games/recall/play/settings.ts';
import { type Confusion, confusions } from '../../games/recall/rules/marks.ts';
import { isRecall, type RecallSummary } from '../../games/recall/rules/record.ts';
import { formatClock, formatNumber, formatPercent } from '../../i18n/format.ts';
import { faceName } from '../../pictures/faces.ts';
import type { Pack } from '../../pictures/picture-set.ts';
import { FaceRow, picturesOf } from '../../pictures/view/face-image.tsx';
import { Empty, Page } from '../../ui/page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { WebHost } from '../host.ts';
import { t } from '../messages/index.ts';
import { RoundButton } from './round-button.tsx';
import { TrendCard } from './trend-card.tsx';
import './progress.css';

type Rounds = readonly Summary[];

const ROUNDS_AT_FIRST = 10;
const ROUNDS_AT_A_TIME = 50;
const CONFUSIONS_SHOWN = 4;

export function ProgressPage({ host }: { host: WebHost }): VNode {
  const [history] =
    useLoaded(() => Promise.all([host.history(), host.packs.load()]), [host.rounds.revision.value]) ?? [];
  const count = history?.length ? (
    <p class="note round-count">{t().roundCount(history.length)}</p>
  ) : undefined;
  return (
    <Page title={t().progress} tools={count}>
      {history?.length === 0 && <Empty text={t().noProgress} href="#/numbers" action={t().play} />}
      {history && history.length > 0 && <Progress host={host} history={history} />}
    </Page>
  );
}

function Progress({ host, history }: { host: WebHost; history: Rounds }): VNode {
  const { statistics, length, bests, confused } = useMemo(() => {
    const runs = history.filter(isRecall);
    return {
      statistics: numbersStatistics(history.filter(isNumbers)),
      length: recallLength(runs),
      bests: [...bestByVariant(runs).values()].filter(({ result }) => result.cleared > 0),
      confused: confusions(runs).slice(0, CONFUSIONS_SHOWN),
    };
  }, [history]);
  const packs = host.packs.all.value;
  const tenths = (value: number): string => formatNumber(value, { maximumFractionDigits: 1 });
  return (
    <div class="stack two-columns progress">
      <Bests statistics={statistics} runs={bests} packs={packs} />
      <TrendCard title={t().rating} trend={statistics.rating} format={String} step={100} />
      <TrendCard
        title={t().exactShare}
        trend={statistics.exactShare}
        format={formatPercent}
        step={1}
        fromZero
      />
      <TrendCard
        title={t().medianTime}
        trend={statistics.medianTime}
        format={formatClock}
        step={20}
        fromZero
      />
      <TrendCard
        title={t().recallLength}
        trend={length}
        format={tenths}
        step={2}
        fromZero
        class="recall-accent"
      />
      <MissedIdeas ideas={statistics.missedIdeas} />
      <Confusions confused={confused} packs={packs} />
      <PastRounds host={host} history={history} />
    </div>
  );
}

type BestsProps = { statistics: NumbersStatistics; runs: RecallSummary[]; packs: readonly Pack[] };

function Bests({ statistics: { bestScore, fastest }, runs, packs }: BestsProps): VNode | null {
  const bests = [
    ...(bestScore === undefined ? [] : [[t().bestScore, String(bestScore)]]),
    ...fastest.map(({ mode, seconds }) => [t().fastest(numbers().modes[mode]), formatClock(seconds)]),
    ...runs.map((run) => [`${t().recall} · ${describeVariant(run, packs)}`, describeScore(run.result)]),
  ];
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

function MissedIdeas({ ideas }: { ideas: NumbersStatistics['missedIdeas'] }): VNode | null {
  if (ideas.length === 0) return null;
  return (
    <section class="card">
      <h2>{t().missedIdeas}</h2>
      <ol class="plain-list round-list">
        {ideas.map(({ idea, missed, tried }) => (
          <li key={idea} class="round-row">
            <span>
              {numbers().ideas[idea]} <span class="note">{t().missedOf(missed, tried)}</span>
            </span>
            <a class="button" href={`#/practice?idea=${idea}`}>
              {t().practise}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Confusions({ confused, packs }: { confused: Confusion[]; packs: readonly Pack[] }): VNode | null {
  if (confused.length === 0) return null;
  return (
    <section class="card">
      <h2>{t().confused}</h2>
      <ol class="plain-list round-list confusions">
        {confused.map(({ set, faces, times }) => (
          <li key={faces.join()} class="round-row">
            <FaceRow pictures={picturesOf(set, packs)} ids={faces} />
            <span class="note">{faces.map((id) => faceName(set, id)).join(' / ')}</span>
            <span class="award recall-accent">{t().times(times)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function PastRounds({ host, history }: { host: WebHost; history: Rounds }): VNode {
  const [shown, setShown] = useState(ROUNDS_AT_FIRST);
  return (
    <section class="card wide">
      <h2>{t().pastRounds}</h2>
      <ol class="plain-list round-list" aria-label={t().pastRounds}>
        {history
          .slice(-shown)
          .reverse()
          .map((round) => (
            <li key={round.id}>
              <RoundButton host={host} round={round} />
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
