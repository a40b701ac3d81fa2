import type { VNode } from 'preact';
import { t } from '../../messages/index.ts';
import { t as coach } from '../../play/coach/messages/index.ts';
import { type Selection, selectionLink, weakestOf } from '../../progress/selections.ts';
import { SuccessRow } from './success-row.tsx';

/** Success by large numbers, in Progress and at the end of a match played alone. */
export function SelectionTable({ selections }: { selections: readonly Selection[] }): VNode {
  const weakest = weakestOf(selections);
  return (
    <ol class="plain-list round-list" aria-label={coach().byLarge}>
      {selections.map(({ large, ...success }) => {
        const isWeakest = large === weakest?.large;
        return (
          <SuccessRow
            key={large}
            name={coach().largeCount(large)}
            tag={isWeakest ? t().weakestTag : undefined}
            {...success}
          >
            <a class="button" href={selectionLink(large)}>
              {coach().practise}
            </a>
          </SuccessRow>
        );
      })}
    </ol>
  );
}
