import { Check, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Dialog } from './dialog.tsx';

/** The address of a route, for someone else. A file's path is private and useless to them, so it is left out. */
export function shareableAddress(hash: string): string {
  return (location.protocol === 'file:' ? 'zihin.html' : location.origin + location.pathname) + hash;
}

/** Shares by the system's sheet, else the clipboard, else by showing the text. */
export function ShareButton({
  label,
  text,
  class: className = '',
}: {
  label: string;
  text: string;
  class?: string;
}): VNode {
  const [done, setDone] = useState<'copied' | 'shown'>();
  const share = async (): Promise<void> => {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') return;
      setDone(await copy(text));
    }
  };
  return (
    <>
      <button
        type="button"
        class={`button ${className}`}
        onClick={share}
        onBlur={() => done === 'copied' && setDone(undefined)}
      >
        {done === 'copied' ? <Check size={18} /> : <Share2 size={18} />}
        <span aria-live="polite">{done === 'copied' ? common().copied : label}</span>
      </button>
      {done === 'shown' && (
        <Dialog title={label} onClose={() => setDone(undefined)}>
          <label class="field">
            <span class="label">{common().copyThis}</span>
            <textarea
              readOnly
              autofocus
              rows={5}
              value={text}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}

async function copy(text: string): Promise<'copied' | 'shown'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'shown';
  }
}
