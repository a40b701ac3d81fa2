import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { layoutOf } from './columns.ts';
import type { ColumnChoice } from './entry.ts';
import { t } from './messages/index.ts';

const ROWS_SHOWN = 3;

type Props = { question: ColumnChoice; onColumns(columns: number[]): void };

/** The first rows of each column that could be a name's, as buttons that are numbered as they are tapped. */
export function ColumnQuestion({ question: { table, columns }, onColumns }: Props): VNode | null {
  const offered = useMemo(() => layoutOf(table).columns, [table]);
  if (offered.length === 0) return null;
  const toggle = (index: number): void =>
    onColumns(columns.includes(index) ? columns.filter((other) => other !== index) : [...columns, index]);
  return (
    <fieldset class="field column-question">
      <legend>{t().whichColumns}</legend>
      <div class="list-columns">
        {offered.map(({ index, heading, texts }) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-pressed={columns.includes(index)}
            onClick={() => toggle(index)}
          >
            <span class="place">{columns.indexOf(index) + 1 || ''}</span>
            {heading && <b>{heading}</b>}
            {texts.slice(0, ROWS_SHOWN).map((text, row) => (
              <bdi key={row}>{text || '–'}</bdi>
            ))}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
