import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

type Props = { label: string; Icon: LucideIcon; pressed?: boolean; onClick(): void };

export function IconButton({ label, Icon, pressed, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon size={22} />
    </button>
  );
}
