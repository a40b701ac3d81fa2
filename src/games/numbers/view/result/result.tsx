import type { VNode } from 'preact';
import { NoticeArea } from '../../../../ui/notices.tsx';
import type { Shell } from '../../../game.ts';
import type { NumbersPlay } from '../../play/play.ts';
import type { FinishedNumbers } from '../../rules/record.ts';
import type { State } from '../../rules/rules.ts';
import { ResultCard } from './result-card.tsx';
import { ResultControls } from './result-controls.tsx';
import { Ways } from './ways.tsx';

type Props = {
  shell: Shell;
  play: NumbersPlay;
  round: FinishedNumbers;
  state: State;
  inSeries: boolean;
  onReview(): void;
};

/** All that takes the place of the board, its steps and its controls when the round is over. */
export function Result({ shell, state, ...controls }: Props): VNode {
  const answer = controls.play.solution.value;
  return (
    <>
      <ResultCard {...{ shell, state, answer }} round={controls.round} />
      <div class="side">
        <Ways state={state} answer={answer} />
      </div>
      <NoticeArea />
      <ResultControls {...controls} />
    </>
  );
}
