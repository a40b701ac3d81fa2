import { signal } from '@preact/signals';
import type { Problems } from '../storage/problems.ts';
import { hasUnsavedWork } from '../ui/unsaved.ts';
import { route } from './route.ts';

const updateArrived = signal(false);

/** A reload would lose unsaved work, and what is held in memory where saving has failed. */
function isSafeToReload(problems: Problems): boolean {
  return problems.seen.value.length === 0 && !hasUnsavedWork.value;
}

export function canUpdate(problems: Problems): boolean {
  return updateArrived.value && isSafeToReload(problems);
}

const CHECK_EVERY_MS = 3_600_000;
const SETTLED_AFTER_MS = 1000;

/**
 * A new service worker takes over at once, and keeps the files that this page may still want. The page itself
 * changes version at the next change of screen, or when asked.
 */
export function workOffline(problems: Problems): void {
  // A browser may not ask again for a module that failed to come, until the page is loaded again.
  let lacksModule = false;
  addEventListener('vite:preloadError', () => {
    lacksModule = navigator.onLine;
  });
  route.subscribe(() => {
    if ((updateArrived.peek() || lacksModule) && isSafeToReload(problems)) location.reload();
  });
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) {
    setTimeout(loadEveryModule, SETTLED_AFTER_MS);
    return;
  }
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    updateArrived.value = controlled;
    controlled = true;
  });
  // Offline, or with the server gone, the version in hand simply stays.
  const check = (): void => {
    if (document.hidden) return;
    workers
      .register('sw.js')
      .then((registration) => registration.update())
      .catch(() => undefined);
  };
  check();
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MS);
}

/**
 * Plain http has no service worker, so the page itself must outlast an update, or the loss of its server.
 * The PDF reader is not listed: it is larger than all the rest, and few visitors want it.
 */
async function loadEveryModule(): Promise<void> {
  const modules: string[] = JSON.parse(document.getElementById('modules')?.textContent ?? '[]');
  for (const path of modules)
    await import(/* @vite-ignore */ new URL(path, location.href).href).catch(() => undefined);
}
