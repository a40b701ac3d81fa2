import { ChevronDown, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { IconButton } from './icon-button.tsx';

/** With an `Icon`, the label is only its name. */
export type Opener = { label: string; Icon?: LucideIcon; look?: string };

/** A button, and the dialog that it opens. */
export function DialogButton({
  label,
  Icon,
  look,
  children,
}: Opener & { children(close: () => void): VNode }): VNode {
  const [isOpen, setOpen] = useState(false);
  const button = { label, onClick: () => setOpen(true) };
  return (
    <>
      {Icon ? <IconButton {...button} Icon={Icon} /> : <Button {...button} look={look} />}
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

type MenuProps = { label: ComponentChildren; look: string; children(close: () => void): VNode };

/** A button that shows what is chosen, and opens the dialog that changes it. */
export function MenuButton({ label, look, children }: MenuProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${look}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
        <ChevronDown size={18} />
      </button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
