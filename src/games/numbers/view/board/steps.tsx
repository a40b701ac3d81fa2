import type { VNode } from 'preact';
import { type Exact, formatStep, type Step } from '../../../../solver/arithmetic.ts';
import { t } from '../../messages/index.ts';

export function StepList({ label, steps }: { label: string; steps: readonly Step<Exact>[] }): VNode {
  return (
    <ol class="plain-list step-list" aria-label={label} translate={false}>
      {steps.map((step, index) => (
        <li key={index} style={{ '--length': formatStep(step).length }}>
          {formatStep(step)}
        </li>
      ))}
    </ol>
  );
}

/** A board that `isGuided` has said already how a step is made. */
export function StepsPanel({ steps, isGuided }: { steps: readonly Step[]; isGuided: boolean }): VNode {
  return (
    <div class="steps-panel">
      <h2>{t().steps}</h2>
      <StepList label={t().steps} steps={steps} />
      {steps.length === 0 && !isGuided && <p class="note">{t().noStepsYet}</p>}
    </div>
  );
}
