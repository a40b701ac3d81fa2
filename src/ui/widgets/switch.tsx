import type { ComponentChildren, VNode } from 'preact';

type Props = { label: string; note?: ComponentChildren; on: boolean; onChange(on: boolean): void };

export function Switch({ label, note, on, onChange }: Props): VNode {
  const control = (
    <label class="spread switch">
      {label}
      <input type="checkbox" role="switch" checked={on} aria-checked={on} onChange={() => onChange(!on)} />
    </label>
  );
  if (!note) return control;
  return (
    <div>
      {control}
      <p class="note">{note}</p>
    </div>
  );
}
