import { useLayoutEffect } from 'preact/hooks';
import { onceLaidOut, passFocus } from '../../../../ui/keyboard.ts';

/** When the focused tile or control goes away, the focus moves to what took its place. */
export function useFocusRescue(game: { current: HTMLElement | null }): void {
  const before = document.activeElement;
  const wasInside = before instanceof HTMLElement && game.current?.contains(before);
  useLayoutEffect(() => {
    if (!wasInside || (before.isConnected && !before.matches(':disabled'))) return;
    // A tile takes the focus only from a tile, or Enter would no longer accept.
    const tiles = before.matches('.tile') ? ['.tile[aria-pressed=true]', '.tile'] : [];
    const heir = ['.result', ...tiles, '.tiles']
      .map((selector) => game.current?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    // The next key may be meant for a tile, so that cannot wait.
    if (heir?.matches('.tile')) passFocus(before, heir);
    else if (heir)
      onceLaidOut(heir, () => {
        if (document.activeElement?.matches('body, :disabled')) passFocus(before, heir);
      });
  });
}
