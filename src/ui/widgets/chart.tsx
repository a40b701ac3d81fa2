import type { VNode } from 'preact';

type Props = {
  label: string;
  values: readonly number[];
  min: number;
  max: number;
  format(value: number): string;
};

/** A line chart of two values or more. It is laid out in percentages, so that it fills any width without stretching its text. */
export function Chart({ label, values, min, max, format }: Props): VNode {
  const x = (index: number): string => `${16 + (82 * index) / (values.length - 1)}%`;
  const y = (value: number): string => `${92 - (84 * (value - min)) / (max - min)}%`;
  return (
    <svg class="chart" role="img" aria-label={label}>
      {[min, (min + max) / 2, max].map((tick) => (
        <g key={tick}>
          <line x1="14%" x2="100%" y1={y(tick)} y2={y(tick)} />
          <text x="12%" y={y(tick)} dy="0.35em" text-anchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      {values.map((value, index) => (
        <g key={x(index)}>
          {index > 0 && (
            <line
              class="trace"
              x1={x(index - 1)}
              y1={y(values[index - 1] ?? value)}
              x2={x(index)}
              y2={y(value)}
            />
          )}
          <circle cx={x(index)} cy={y(value)} r={index === values.length - 1 ? 4.5 : 2.5} />
        </g>
      ))}
    </svg>
  );
}
