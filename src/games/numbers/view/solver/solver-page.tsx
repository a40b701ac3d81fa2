import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { common } from '../../../../i18n/messages/index.ts';
import type { Exact } from '../../../../solver/arithmetic.ts';
import { formatExpression } from '../../../../solver/expression/format.ts';
import { LIMITS } from '../../../../solver/limits.ts';
import type { Solution } from '../../../../solver/types.ts';
import { Page, replaceAddress } from '../../../../ui/page.tsx';
import { useRevealed } from '../../../../ui/use-revealed.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Problem } from '../../../../ui/widgets/problem.tsx';
import { Switch } from '../../../../ui/widgets/switch.tsx';
import { TextField } from '../../../../ui/widgets/text-field.tsx';
import type { PageProps } from '../../../web-game.ts';
import { t } from '../../messages/index.ts';
import { LookUp } from '../../play/look-up.ts';
import { noteAnswerShown } from '../../play/met.ts';
import { StepList } from '../board/steps.tsx';
import { longSearch } from '../worker/search.ts';
import { TargetGrid } from './target-grid.tsx';
import './solver.css';

const SOLUTIONS_AT_ONCE = 30;

export function SolverPage({ shell, params }: PageProps): VNode {
  const lookUp = useMemo(() => {
    const lookUp = new LookUp(longSearch, (deal) => noteAnswerShown(shell, deal));
    lookUp.rules.value = { useAll: params.get('all') === '1', fractions: params.get('fractions') === '1' };
    void lookUp.ask(params.get('tiles')?.replaceAll(',', ' ') ?? '', params.get('target') ?? '');
    return lookUp;
  }, []);
  useLayoutEffect(() => () => lookUp.cancel(), []);
  const { tiles, target, badTiles, badTarget } = lookUp.question.value;
  const [tilesText, targetText] = [lookUp.tilesText.value, lookUp.targetText.value];
  const [best, all, map] = [lookUp.best.value, lookUp.all.value, lookUp.map.value];
  const problem = badTiles ?? badTarget;
  const setTilesText = (text: string): void => void lookUp.ask(text, lookUp.targetText.peek());
  const setTargetText = (text: string): void => void lookUp.ask(lookUp.tilesText.peek(), text);

  const { useAll, fractions } = lookUp.rules.value;
  const ruleParams = (useAll ? '&all=1' : '') + (fractions ? '&fractions=1' : '');
  const address = tiles && target ? `#/solver?tiles=${tiles}&target=${target}${ruleParams}` : undefined;
  useLayoutEffect(() => void (address && replaceAddress(address)), [address]);

  const [answer, reveal] = useRevealed<HTMLDivElement>(best);
  const choose = (chosen: number): void => {
    setTargetText(String(chosen));
    reveal();
  };
  return (
    <Page title={t().solver.title}>
      <div class="stack solver">
        <div class="stack">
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
          <div class="row solver-rules">
            <Switch
              label={t().solver.useAll}
              on={useAll}
              onChange={(useAll) => lookUp.setRules({ useAll })}
            />
            <Switch
              label={t().solver.fractions}
              on={fractions}
              onChange={(fractions) => lookUp.setRules({ fractions })}
            />
          </div>
          <Problem text={problem} />
          {!problem && !address && <p class="note">{t().solver.intro}</p>}
          <div role="status" class="answer-area" ref={answer}>
            {best && <Answer best={best} link={lookUp.playLink} />}
          </div>
          <Activity lookUp={lookUp} />
          {all && all.length > 0 && <AllSolutions key={address} all={all} />}
          {tiles && tiles.length > LIMITS.listCount && (
            <p class="note">{t().solver.listLimit(LIMITS.listCount)}</p>
          )}
        </div>
        {map && <TargetGrid map={map} current={target} onChoose={choose} />}
      </div>
    </Page>
  );
}

function Answer({ best, link }: { best: Solution<Exact>; link: string | undefined }): VNode {
  return (
    <div class="card stack">
      {best.distance !== 0 && (
        <p>
          {t().noSolution} {t().solver.nearest(best.value, best.distance)}
        </p>
      )}
      <p class="formula">
        {formatExpression(best)} =&nbsp;{best.value}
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

function Activity({ lookUp }: { lookUp: LookUp }): VNode | null {
  const status = lookUp.status.value;
  if (status === 'idle') return null;
  const searching = status === 'searching';
  return (
    <div class={`row spread ${status}`}>
      <p>{searching ? t().solver.searching : t().solver.cancelled}</p>
      <Button
        label={searching ? common().cancel : t().solver.again}
        onClick={() => (searching ? lookUp.cancel() : lookUp.search())}
      />
    </div>
  );
}

function AllSolutions({ all }: { all: Solution<Exact>[] }): VNode {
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
      {all.length > shown && <Button label={common().showMore} onClick={() => setShown(shown * 4)} />}
    </section>
  );
}
