import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { IconButton } from './icon-button.tsx';

/** Games neither run nor take keys behind a dialog. */
export const openDialogs = signal(0);

type Props = { title: string; onClose(): void; children: ComponentChildren };

/** A modal dialog that is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  /** A drag from inside that ends on the backdrop is a click on it too. */
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      // Closing before removal lets the browser give the focus back.
      dialog?.close();
      openDialogs.value--;
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes a modal dialog by itself.
    <dialog
      ref={ref}
      class="card"
      aria-label={title}
      // A file picker that is dismissed sends a cancel of its own, which bubbles.
      onCancel={({ target }) => target === ref.current && onClose()}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onClick={({ target }) => target === ref.current && pressed.current === target && onClose()}
    >
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <IconButton label={common().close} onClick={onClose} Icon={X} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
