import type { VNode } from 'preact';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import { t } from '../messages/index.ts';
import { describeScorers } from '../play/describe.ts';
import type { MatchPlay } from '../play/play.ts';
import { type Bout, markOf, pointsOf } from '../rules/bout.ts';
import { type MatchState, scoresSoFar } from '../rules/rules.ts';
import { classTotalOf, playsAsClass, type Standing, standingsOf } from '../rules/standings.ts';
import { Methods } from './methods.tsx';
import { Standings } from './standings.tsx';
import { TakeBack } from './take-back.tsx';
import { DealOnShow } from './thinking.tsx';

type Props = { play: MatchPlay; state: MatchState; bout: Bout; onReview(index: number): void };

export function RoundScore({ play, state, bout, onReview }: Props): VNode {
  const { puzzle, bouts } = state;
  const methods = useLoaded(() => play.methods(bout, state), [bout.deal]);
  const isLast = bouts.length + 1 >= puzzle.rounds;
  const points = pointsOf(bout, puzzle.everyoneScores);
  const standings = standingsOf(puzzle.players, scoresSoFar(state));
  const cells = ({ player, total }: Standing): string[] => {
    const mark = markOf(bout, player);
    const declared = `${bout.declared[player] ?? '–'}${mark ? (mark.right ? ' ✓' : ' ✗') : ''}`;
    return [declared, points[player] ? `+${points[player]}` : '', String(total)];
  };
  return (
    <>
      <div class="stack match-columns">
        <div class="match-story">
          <div class="spread centred">
            <h2>
              <span role="status">{describeScorers(puzzle, bout)}</span>
            </h2>
            {puzzle.players.length === 1 && (
              <Button label={numbers().review} onClick={() => onReview(bouts.length)} />
            )}
          </div>
          <DealOnShow deal={bout.deal} />
          {methods && <Methods methods={methods} />}
        </div>
        <Standings
          standings={standings}
          asClass={playsAsClass(puzzle)}
          heading={t().classTotal(classTotalOf(standings))}
          head={[t().declared, t().gained, numbers().total]}
          cells={cells}
        />
      </div>
      <div class="action-bar">
        <TakeBack play={play} />
        <Button
          look="primary"
          label={isLast ? t().finish : t().nextRound}
          data-first
          onClick={() => play.play({ type: 'next' })}
        />
      </div>
    </>
  );
}
