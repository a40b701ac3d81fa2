import type { VNode } from 'preact';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Shell } from '../../game.ts';
import { t as coach } from '../../numbers/play/coach/messages/index.ts';
import { selectionsOf } from '../../numbers/progress/selections.ts';
import { SelectionTable } from '../../numbers/view/figures/selection-table.tsx';
import { t } from '../messages/index.ts';
import { isSoloTelevision } from '../progress/solo.ts';
import type { Match } from '../rules/record.ts';

/** The table that Progress has, to end a match played alone. */
export function Selections({ shell, puzzle }: { shell: Shell; puzzle: Match['puzzle'] }): VNode | null {
  const { history } = shell;
  const selections = useLoaded(
    async () => selectionsOf(shell.attemptsIn(await history.summaries())),
    [history.revision.value],
  );
  if (!selections?.length) return null;
  return (
    <section class="card match-selections">
      <h2>{coach().byLarge}</h2>
      {!isSoloTelevision(puzzle) && <p class="note">{t().notCounted}</p>}
      <SelectionTable selections={selections} />
    </section>
  );
}
