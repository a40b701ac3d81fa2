import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_POINTS, type Point, type Trend } from '../../core/trend.ts';
import { formatDay, formatNumber } from '../../i18n/format.ts';
import { common } from '../../i18n/messages/index.ts';
import { Chart } from './chart.tsx';
import { DataTable } from './data-table.tsx';

export type Charted = {
  title: string;
  trend: Trend | undefined;
  format(value: number): string;
  /** The axis runs between multiples of this. */
  step: number;
  /** Whether it starts near the least value, and not at zero. */
  isCropped?: boolean;
  look?: string;
  /** Said in place of the figure and the chart, while it is too soon for either. */
  tooSoon?: string;
};

export function TrendCard(charted: Charted): VNode | null {
  const { title, trend, format, look = '', tooSoon } = charted;
  if (!trend) return null;
  const missing = MIN_POINTS - trend.points.length;
  const wait = tooSoon ?? (missing > 0 && common().chartAfter(missing));
  return (
    <section class={`card stack trend ${look}`}>
      <div class="row spread">
        <h2>{title}</h2>
        {!tooSoon && <p class="figure">{format(trend.overall)}</p>}
      </div>
      {wait ? <p class="note round-row">{wait}</p> : <Points {...charted} points={trend.points} />}
    </section>
  );
}

/** The points, as a chart and as a table. */
function Points({ title, points, format, step, isCropped }: Charted & { points: Point[] }): VNode {
  const [opened, setOpened] = useState(false);
  const values = points.map(({ value }) => value);
  const min = isCropped ? Math.floor(Math.min(...values) / step) * step : 0;
  const max = Math.max(min + step, Math.ceil(Math.max(...values) / step) * step);
  const [first, last] = [points[0], points.at(-1)];
  const dates = ({ from, to }: Point): string =>
    from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`;
  return (
    <>
      <Chart
        label={common().chartSummary(title, format(first?.value ?? 0), format(last?.value ?? 0))}
        {...{ values, min, max, format }}
      />
      {first && last && (
        <p class="row spread note dates">
          <span>{formatDay(first.from)}</span> {first.from !== last.to && <span>{formatDay(last.to)}</span>}
        </p>
      )}
      <details onToggle={() => setOpened(true)}>
        <summary>{common().asTable}</summary>
        {opened && (
          <DataTable
            label={title}
            head={[common().date, common().rounds, title]}
            rows={points.map((point) => [dates(point), formatNumber(point.rounds), format(point.value)])}
          />
        )}
      </details>
    </>
  );
}
