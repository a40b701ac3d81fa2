import type { ButtonHTMLAttributes, VNode } from 'preact';

/** `look` holds classes of `.button`, such as `primary` or `quiet`. Children go before the label. */
type Props = ButtonHTMLAttributes<HTMLButtonElement> & { label: string; look?: string };

export function Button({ label, look = '', children, ...rest }: Props): VNode {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {children}
      {label}
    </button>
  );
}
