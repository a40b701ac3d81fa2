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

type ManyProps<Value> = Pick<Props<Value>, 'label' | 'options' | 'name'> & {
  values: readonly Value[];
  /** For a name that is only a sign. */
  spoken(option: Value): string;
  onChange(values: Value[]): void;
};

/** Any number of a few options. */
export function Choices<Value>({ label, options, values, name, spoken, onChange }: ManyProps<Value>): VNode {
  const toggle = (option: Value): void =>
    onChange(options.filter((each) => values.includes(each) !== (each === option)));
  return (
    <fieldset class="choice" aria-label={label}>
      <span class="label">{label}</span>
      <div class="row">
        {options.map((option) => (
          <label key={String(option)} class="button">
            <input
              type="checkbox"
              aria-label={spoken(option)}
              checked={values.includes(option)}
              onChange={() => toggle(option)}
            />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
