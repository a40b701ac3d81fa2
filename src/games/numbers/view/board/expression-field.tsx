import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/index.ts';

type Props = { invalid: boolean; onEdit(): void; onPlay(text: string): void; onClose(): void };

/** Takes the operations' place while a whole expression is typed. */
export function ExpressionField({ invalid, onEdit, onPlay, onClose }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onPlay(input.current?.value ?? '');
  };
  return (
    <form
      class="expression"
      onSubmit={submit}
      onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && onClose()}
    >
      <input
        ref={input}
        type="text"
        aria-label={t().expression}
        aria-invalid={invalid}
        placeholder="(100 + 3) × 7"
        autoComplete="off"
        onInput={onEdit}
      />
      <button type="submit" class="button">
        {t().playExpression}
      </button>
    </form>
  );
}
