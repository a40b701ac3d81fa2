import type { VNode } from 'preact';
import { t } from '../../messages/index.ts';
import { describeAnswer } from '../../play/coach/words.ts';
import type { State } from '../../rules/rules.ts';
import type { Answer } from '../../search/review.ts';
import { StepList } from '../board/steps.tsx';

/** The player's way beside a good one, unless it is that one. */
export function Ways({ state, answer }: { state: State; answer: Answer | undefined }): VNode {
  const { steps } = state;
  const { ways = [], praise } = answer ? describeAnswer(answer, state) : {};
  return (
    <div class={`ways ${['', 'one', '', 'three'][Math.sign(steps.length) + ways.length]}`}>
      <div hidden={steps.length === 0} class={praise && 'good-way'}>
        <h3>{praise ?? t().yourSteps}</h3>
        <StepList label={t().steps} steps={steps} />
      </div>
      {ways.map(({ label, way }, index) => (
        <div key={label} class={index === 0 && !praise ? 'good-way' : ''}>
          <h3>{label}</h3>
          <StepList label={label} steps={way.steps} />
          {way.steps.length === 0 && way.value}
        </div>
      ))}
    </div>
  );
}
