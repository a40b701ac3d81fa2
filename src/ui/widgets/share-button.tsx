import { Check, Copy, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/messages/index.ts';
import { Dialog } from './dialog.tsx';
import { IconButton } from './icon-button.tsx';

type Props = { label: string; text?: string; hash: string; class?: string };

/** Shares a link to a route by the system's sheet, or copies it, or failing that shows it. */
export function ShareButton({ label, text, hash, class: className = '' }: Props): VNode {
  const [done, setDone] = useState<'copied' | 'shown'>();
  // A file's path is private, and useless to anyone else.
  const isFile = location.protocol === 'file:';
  const url = (isFile ? 'zihin.html' : location.origin + location.pathname) + hash;
  const whole = text ? `${text}\n${url}` : url;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(whole);
      setDone('copied');
    } catch {
      setDone('shown');
    }
  };
  const share = async (): Promise<void> => {
    try {
      // Firefox for Android passes on nothing but `url`, which would turn a file's name into its path.
      await navigator.share(isFile ? { text: whole } : { text, url });
    } catch (error) {
      if (!(error instanceof Error && error.name === 'AbortError')) await copy();
    }
  };
  const copied = done === 'copied';
  return (
    <>
      <span class="share" onFocusOut={() => copied && setDone(undefined)}>
        <button type="button" class={`button ${className}`} onClick={share}>
          {copied ? <Check size={18} /> : <Share2 size={18} />}
          <span aria-live="polite">{copied ? common().copied : label}</span>
        </button>
        {!!navigator.share && <IconButton label={common().copy} Icon={Copy} onClick={copy} />}
      </span>
      {done === 'shown' && (
        <Dialog title={label} onClose={() => setDone(undefined)}>
          <label class="field">
            <span class="label">{common().copyThis}</span>
            <textarea
              readOnly
              autofocus
              rows={5}
              value={whole}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
