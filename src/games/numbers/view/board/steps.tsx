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

/** While the player `isLed` by the line above, it adds no words of its own. */
export function StepsPanel({ steps, isLed }: { steps: readonly Step[]; isLed: boolean }): VNode {
  return (
    <div class="steps-panel">
      <h2>{t().steps}</h2>
      <StepList label={t().steps} steps={steps} />
      {steps.length === 0 && !isLed && <p class="note">{t().noStepsYet}</p>}
    </div>
  );
}
