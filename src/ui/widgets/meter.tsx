import type { VNode } from 'preact';

/** With no label, it only draws what a text beside it says. */
export function Meter({ share, label }: { share: number; label?: string }): VNode {
  const spoken = label && {
    role: 'progressbar' as const,
    'aria-label': label,
    'aria-valuenow': Math.round(share * 100),
  };
  return (
    <div class="meter" {...spoken}>
      <div style={{ scale: `${share} 1` }} />
    </div>
  );
}
