import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../../../i18n/messages/index.ts';
import { describeDealProblem } from '../../../../solver/dealing/describe.ts';
import { readTarget, readTiles, splitList } from '../../../../solver/dealing/read-deal.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import { LIMITS } from '../../../../solver/limits.ts';
import type { Solution } from '../../../../solver/types.ts';
import { Page, replaceAddress } from '../../../../ui/page.tsx';
import { TextField } from '../../../../ui/widgets/text-field.tsx';
import { dealLink, readPlayable } from '../../deal/link.ts';
import { t } from '../../messages/index.ts';
import { StepList } from '../board/steps.tsx';
import type { NumbersHost } from '../host.ts';
import { TargetGrid } from './target-grid.tsx';
import { type Search, useSearch } from './use-search.ts';
import './solver.css';

const SOLUTIONS_AT_ONCE = 30;
/** Safari throws if the address is changed too often. */
const ADDRESS_DELAY_MS = 400;

export function SolverPage({ host, params }: { host: NumbersHost; params: URLSearchParams }): VNode {
  const [tilesText, setTilesText] = useState(params.get('tiles')?.replaceAll(',', ' ') ?? '');
  const [targetText, setTargetText] = useState(params.get('target') ?? '');
  const tiles = readTiles(splitList(tilesText));
  const target = readTarget(targetText);
  const search = useSearch(
    host.longJobs,
    tiles.ok ? tiles.value : undefined,
    target.ok ? target.value : undefined,
  );
  const playable = readPlayable(tilesText, targetText, 'classic');
  const badTiles = !tiles.ok && tiles.reason.code !== 'noTiles' && tiles.reason;
  const badTarget = !target.ok && target.reason.code !== 'noTarget' && target.reason;
  const problem = badTiles || badTarget;

  const address = tiles.ok && target.ok ? `#/solver?tiles=${tiles.value}&target=${target.value}` : undefined;
  useEffect(() => {
    const timer = setTimeout(() => address && replaceAddress(address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);

  const top = useRef<HTMLDivElement>(null);
  const choose = (chosen: number): void => {
    setTargetText(String(chosen));
    top.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <Page title={t().solver.title}>
      <div class="stack solver">
        <div class="stack" ref={top}>
          <div class="question">
            <TextField
              label={t().numbers}
              value={tilesText}
              placeholder="25 50 75 100 3 6"
              aria-invalid={!!badTiles}
              onText={setTilesText}
            />
            <TextField
              label={t().target}
              value={targetText}
              placeholder="952"
              inputMode="numeric"
              aria-invalid={!!badTarget}
              onText={setTargetText}
            />
          </div>
          {problem && (
            <p class="bad" role="alert">
              {describeDealProblem(problem)}
            </p>
          )}
          {!problem && !(tiles.ok && target.ok) && <p class="note">{t().solver.intro}</p>}
          <div role="status">
            {search.best && (
              <Answer
                best={search.best}
                link={playable.ok ? `${dealLink(playable.value, 'classic')}&from=solver` : undefined}
              />
            )}
          </div>
          <Activity search={search} />
          {search.all && search.all.length > 0 && <AllSolutions key={address} all={search.all} />}
          {tiles.ok && tiles.value.length > LIMITS.listCount && (
            <p class="note">{t().solver.listLimit(LIMITS.listCount)}</p>
          )}
        </div>
        {search.map && (
          <TargetGrid map={search.map} current={target.ok ? target.value : undefined} onChoose={choose} />
        )}
      </div>
    </Page>
  );
}

function Answer({ best, link }: { best: Solution; link: string | undefined }): VNode {
  return (
    <div class="card stack">
      {best.distance > 0 && (
        <p>
          {t().noSolution} {t().solver.nearest(best.value, best.distance)}
        </p>
      )}
      <p class="formula">
        {formatExpression(best)} = {best.value}
      </p>
      <div class="row spread">
        <StepList label={t().steps} steps={best.steps} />
        {link && (
          <a class="button primary" href={link}>
            {t().solver.play}
          </a>
        )}
      </div>
    </div>
  );
}

function Activity({ search: { status, cancel, restart } }: { search: Search }): VNode | null {
  if (status === 'idle') return null;
  const searching = status === 'searching';
  return (
    <div class={`row spread ${status}`}>
      <p>{searching ? t().solver.searching : t().solver.cancelled}</p>
      <button type="button" class="button" onClick={searching ? cancel : restart}>
        {searching ? common().cancel : t().solver.again}
      </button>
    </div>
  );
}

function AllSolutions({ all }: { all: Solution[] }): VNode {
  const [shown, setShown] = useState(SOLUTIONS_AT_ONCE);
  return (
    <section class="stack">
      <h2>{t().solver.all}</h2>
      <p class="note">{t().solutionCount(all.length)}</p>
      <ol class="solution-list" aria-label={t().solver.all}>
        {all
          .slice(0, shown)
          .map(formatExpression)
          .map((text) => (
            <li key={text}>{text}</li>
          ))}
      </ol>
      {all.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown * 4)}>
          {t().solver.more}
        </button>
      )}
    </section>
  );
}
