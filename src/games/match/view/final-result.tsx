import type { ComponentChildren, VNode } from 'preact';
import { common } from '../../../i18n/messages/index.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import type { Shell } from '../../game.ts';
import { t as numbers } from '../../numbers/messages/index.ts';
import { t } from '../messages/index.ts';
import { describeResult, describeScorers } from '../play/describe.ts';
import type { MatchOutcome } from '../rules/record.ts';
import { type MatchState, scoresSoFar } from '../rules/rules.ts';
import { mostOf, playsAsClass, standingsOf } from '../rules/standings.ts';
import { Selections } from './selections.tsx';
import { Standings } from './standings.tsx';
import './match.css';

type Props = {
  shell: Shell;
  state: MatchState;
  outcome?: MatchOutcome;
  onReview(index: number): void;
  children: ComponentChildren;
};

export function FinalResult({
  shell,
  state,
  outcome = scoresSoFar(state),
  onReview,
  children,
}: Props): VNode {
  const { puzzle, bouts } = state;
  const standings = standingsOf(puzzle.players, outcome);
  const most = mostOf(outcome);
  const asClass = playsAsClass(puzzle);
  const isAlone = puzzle.players.length === 1;
  return (
    <>
      <div class="stack match-columns">
        <div class="match-story">
          <h2 class="match-name winner" tabIndex={-1} data-first>
            {describeResult(puzzle, outcome)}
          </h2>
          {!asClass && <p class="note">{t().mostNote(most)}</p>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus. */}
          <ol class="card scrolls plain-list round-list" aria-label={common().rounds} tabIndex={0}>
            {bouts.map((bout, index) => (
              <li key={index} class="spread round-row">
                <span>
                  <b translate={false}>
                    {bout.deal.tiles.join(' ')} →&nbsp;{bout.deal.target}
                  </b>{' '}
                  <span class="note">{describeScorers(puzzle, bout)}</span>
                </span>
                {isAlone && <Button label={numbers().review} onClick={() => onReview(index)} />}
              </li>
            ))}
          </ol>
        </div>
        <Standings
          standings={standings}
          asClass={asClass}
          head={[numbers().total]}
          cells={({ total }) => [t().outOf(total, most)]}
        >
          {isAlone && <Selections shell={shell} puzzle={puzzle} />}
        </Standings>
      </div>
      <div class="action-bar">{children}</div>
    </>
  );
}
