import type { VNode } from 'preact';

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): VNode {
  return (
    <label class="spread switch">
      {label}
      <input type="checkbox" role="switch" checked={on} aria-checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}
