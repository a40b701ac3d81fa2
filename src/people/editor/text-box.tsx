import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isComposing } from '../../ui/keyboard.ts';
import { useListener } from '../../ui/use-listener.ts';
import { TextField } from '../../ui/widgets/text-field.tsx';

type Props = {
  label: string;
  value: string;
  placeholder?: string;
  maxLength: number;
  /** Told once the text is confirmed or left, so that half a name is never taken for somebody else's. */
  onText(text: string): void;
  /** What Enter does besides. */
  onEnter?(box: HTMLInputElement): void;
};

export function TextBox({ value, onText, onEnter, ...field }: Props): VNode {
  const typed = useRef<string>(undefined);
  const [, redraw] = useState<string>();
  const type = (text: string | undefined): void => {
    typed.current = text;
    redraw(text);
  };
  useListener(['beforeunload'], (event) => typed.current !== undefined && event.preventDefault());
  const confirm = (): void => {
    const text = typed.current?.replace(/\s+/g, ' ').trim();
    type(undefined);
    if (text !== undefined && text !== value) onText(text);
  };
  return (
    <TextField
      {...field}
      value={typed.current ?? value}
      onText={type}
      onBlur={confirm}
      onKeyDown={(event) => {
        const { key, currentTarget } = event;
        if (isComposing(event)) return;
        if (key === 'Escape') currentTarget.blur();
        if (key !== 'Enter') return;
        // Or the same press would go on to a button that is given the focus.
        event.preventDefault();
        confirm();
        onEnter?.(currentTarget);
      }}
    />
  );
}

/** On an iPhone, a tap on a button leaves the focus in the box. */
export function confirmTyping(): void {
  document.querySelector<HTMLElement>('input:focus')?.blur();
}
