import type { VNode } from 'preact';

type Props = { label: string; head: string[]; rows: string[][]; class?: string };

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function DataTable({ label, head, rows, class: className = '' }: Props): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <div class={`scrolls ${className}`} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={head[column]} data-title={head[column]}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
