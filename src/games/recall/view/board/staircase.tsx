import type { VNode } from 'preact';
import { t } from '../../messages/index.ts';
import { MARK_SIGNS } from '../../rules/marks.ts';
import './game-over.css';

type Props = { title: string; steps: { height: number; correct: boolean }[] };

/** A bar for each trial, as high as it was hard. */
export function Staircase({ title, steps }: Props): VNode {
  const highest = Math.max(...steps.map(({ height }) => height));
  return (
    <>
      <h3>{title}</h3>
      <ol class="plain-list staircase">
        {steps.map(({ height, correct }, index) => (
          <li key={index} class={correct ? 'good' : 'bad'} style={{ '--share': height / highest }}>
            {height}
            <span role="img" aria-label={correct ? t().right : t().wrong}>
              {MARK_SIGNS[correct ? 'right' : 'mistaken']}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
