import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

type Props = { label: string; Icon: LucideIcon; pressed?: boolean; disabled?: boolean; onClick(): void };

export function IconButton({ label, Icon, pressed, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon size={22} />
    </button>
  );
}
