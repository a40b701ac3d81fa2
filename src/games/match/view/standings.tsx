import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../i18n/messages/index.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { DataTable } from '../../../ui/widgets/data-table.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import { t } from '../messages/index.ts';
import { leadersOf, type Standing } from '../rules/standings.ts';
import './standings.css';

type Props = {
  standings: readonly Standing[];
  /** Whether it shows only the leaders until everyone is asked for, so that nobody is last on the wall. */
  asClass: boolean;
  /** The columns after the name, of which the last is the total. */
  head: string[];
  cells(standing: Standing): string[];
  /** Goes above a class's table. */
  heading?: string;
  /** Go below the table. */
  children?: ComponentChildren;
};

/** More rows than this go into two columns. */
const ONE_COLUMN = 10;

export function Standings({ standings, asClass, head, cells, heading, children }: Props): VNode {
  const [wantsAll, setWantsAll] = useState(false);
  const named = asClass && !wantsAll ? leadersOf(standings) : standings;
  const rows = named.map((standing) => [String(standing.rank), standing.name, ...cells(standing)]);
  return (
    <div
      class={`standings-pane ${rows.length > ONE_COLUMN ? 'crowded' : ''}`}
      style={{ '--rows': Math.ceil(rows.length / 2) }}
    >
      {asClass && (
        <div class="spread">
          <h2>{heading ?? (wantsAll ? t().standings : t().leaders)}</h2>
          <Button
            label={wantsAll ? t().showLeaders : t().showEveryone}
            onClick={() => setWantsAll(!wantsAll)}
          />
        </div>
      )}
      <DataTable
        class="card standings"
        label={t().standings}
        head={[numbers().columns.rank, common().name, ...(rows.length > 0 ? head : head.slice(-1))]}
        rows={rows.length > 0 ? rows : [sharedLead(standings, cells)]}
      />
      {children}
    </div>
  );
}

/** One row for a lead that too many share to be named. */
function sharedLead(standings: readonly Standing[], cells: Props['cells']): string[] {
  const tied = standings.filter(({ rank }) => rank === 1);
  return ['1', t().tied(tied.length), ...tied.flatMap(cells).slice(-1)];
}
