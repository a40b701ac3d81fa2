import { signal } from '@preact/signals';

/** While it is set, the browser asks before the page is closed or reloaded, and an update waits. */
export const hasUnsavedWork = signal(false);

hasUnsavedWork.subscribe((isSet) => {
  const ask = (event: Event): void => {
    // Chrome before 119 heeds only the second.
    event.preventDefault();
    event.returnValue = true;
  };
  globalThis.onbeforeunload = isSet ? ask : null;
});
