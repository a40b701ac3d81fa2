import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

type Props = {
  label: string;
  head: string[];
  rows: string[][];
  /** The index of a row to mark, and to bring into view. */
  current?: number;
  class?: string;
};

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function DataTable({ label, head, rows, current, class: className = '' }: Props): VNode {
  const body = useRef<HTMLTableSectionElement>(null);
  useLayoutEffect(() => void body.current?.rows[current ?? -1]?.scrollIntoView({ block: 'center' }), []);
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
        <tbody ref={body}>
          {rows.map((row, index) => (
            <tr key={index} aria-current={index === current || undefined}>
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
