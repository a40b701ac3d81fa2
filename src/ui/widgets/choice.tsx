import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

type Props<Value> = {
  label: string;
  options: readonly Value[];
  value: NoInfer<Value> | undefined;
  name(option: NoInfer<Value>): string;
  onChange(option: NoInfer<Value>): void;
  note?: string;
};

/** One of a few options, all in view. */
export function Choice<Value>({ label, options, value, name, onChange, note }: Props<Value>): VNode {
  const id = useId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id}>
      <span class="label" id={id}>
        {label}
      </span>
      <div class="row">
        {options.map((option) => (
          <label key={String(option)} class="button">
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </div>
  );
}
