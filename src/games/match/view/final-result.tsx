import type { ComponentChildren, VNode } from 'preact';
import { replay } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import { Page } from '../../../ui/page.tsx';
import { Button } from '../../../ui/widgets/button.tsx';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import type { PastRoundProps } from '../../web-game.ts';
import { t } from '../messages/index.ts';
import { describeScorers, describeWinners } from '../play/describe.ts';
import type { Match, MatchOutcome } from '../rules/record.ts';
import { type MatchState, matchRules, scoresSoFar } from '../rules/rules.ts';
import { mostOf, standingsOf } from '../rules/standings.ts';
import './match.css';

type Props = { state: MatchState; outcome?: MatchOutcome; children: ComponentChildren };

export function FinalResult({ state, outcome = scoresSoFar(state), children }: Props): VNode {
  const { puzzle, bouts } = state;
  const standings = standingsOf(puzzle.players, outcome);
  const most = mostOf(outcome);
  return (
    <>
      <div class="stack match-columns">
        <div class="stack match-story">
          <h2 class="match-name winner" tabIndex={-1} data-first>
            {standings.length === 1 ? t().outOf(standings[0]?.total ?? 0, most) : describeWinners(standings)}
          </h2>
          <p class="note">{t().mostNote(most)}</p>
          <ol class="card plain-list round-list" aria-label={common().rounds}>
            {bouts.map((bout, index) => (
              <li key={index} class="spread round-row">
                <span>
                  <b translate={false}>
                    {bout.deal.tiles.join(' ')} → {bout.deal.target}
                  </b>{' '}
                  <span class="note">{describeScorers(puzzle, bout)}</span>
                </span>
              </li>
            ))}
          </ol>
        </div>
        <DataTable
          class="card standings"
          label={t().standings}
          head={[numbers().columns.rank, common().name, numbers().total]}
          rows={standings.map(({ rank, name, total }) => [String(rank), name, t().outOf(total, most)])}
        />
      </div>
      <div class="action-bar">{children}</div>
    </>
  );
}

/** One whose moves were damaged still has its result. */
export function PastMatch({ round, onClose }: PastRoundProps<Match>): VNode {
  const state = replay(matchRules, round);
  return (
    <Page title={numbers().match} class="match">
      <div class="match-screen over">
        <FinalResult state={state.ok ? state.value : matchRules.start(round)} outcome={round.result}>
          <Button label={common().close} onClick={onClose} />
        </FinalResult>
      </div>
    </Page>
  );
}
