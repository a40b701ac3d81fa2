import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Result } from '../../../../core/result.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';

/** Undefined while the field is closed. */
export type Typed = { problem?: string } | undefined;

type Props = { typed: Typed; setTyped(typed: Typed): void; play(text: string): Result<unknown, string> };

/** Takes the operations' place while a whole expression is typed. */
export function ExpressionField({ typed, setTyped, play }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const played = play(input.current?.value ?? '');
    setTyped(played.ok ? undefined : { problem: played.reason });
  };
  return (
    <form
      class="spread expression"
      onSubmit={submit}
      onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && setTyped(undefined)}
    >
      <input
        ref={input}
        type="text"
        aria-label={t().expression}
        aria-invalid={!!typed?.problem}
        placeholder="(100 + 3) × 7"
        autoComplete="off"
        onInput={() => setTyped({})}
      />
      <Button label={t().playExpression} type="submit" />
    </form>
  );
}
