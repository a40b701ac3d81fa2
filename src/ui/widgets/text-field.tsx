import type { InputHTMLAttributes, VNode } from 'preact';

type Props = Pick<
  InputHTMLAttributes,
  'placeholder' | 'inputMode' | 'maxLength' | 'aria-invalid' | 'onBlur' | 'onKeyDown'
> & {
  label: string;
  value: string;
  onText(text: string): void;
};

export function TextField({ label, onText, ...input }: Props): VNode {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        type="text"
        autoComplete="off"
        spellcheck={false}
        {...input}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}
