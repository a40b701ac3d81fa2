import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Result } from '../../../../core/result.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { t } from '../../messages/index.ts';

/** Undefined while the field is closed. One for `declaring` opens on that text, which `isOffer`ed to be typed over. */
export type Typed = { problem?: string; declaring?: { text: string; isOffer: boolean } } | undefined;

type Props = { typed: Typed; setTyped(typed: Typed): void; play(text: string): Result<unknown, string> };

/** Takes the operations' place while a whole expression is typed, or a number is declared. */
export function ExpressionField({ typed, setTyped, play }: Props): VNode {
  const declaring = typed?.declaring;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value = declaring?.text ?? '';
    input.current.focus();
    if (declaring?.isOffer) input.current.select();
  }, [declaring]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const played = play(input.current?.value ?? '');
    if (!played.ok && declaring) input.current?.select();
    setTyped(played.ok ? undefined : { declaring, problem: played.reason });
  };
  return (
    <form
      class={`spread expression ${declaring ? 'declaration' : ''}`}
      onSubmit={submit}
      onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && setTyped(undefined)}
    >
      <input
        ref={input}
        type="text"
        inputMode={declaring && 'numeric'}
        aria-label={declaring ? t().declare.field : t().expression}
        aria-invalid={!!typed?.problem}
        placeholder={declaring ? undefined : '(100 + 3) × 7'}
        autoComplete="off"
        onInput={() => setTyped({ declaring })}
      />
      <Button
        look={declaring && 'primary'}
        label={declaring ? t().declare.confirm : t().playExpression}
        type="submit"
      />
    </form>
  );
}
