import { signal } from '@preact/signals';
import type { Problems } from '../storage/problems.ts';
import { route } from './route.ts';

const updateArrived = signal(false);

/** Where saving has failed, a reload would lose what is held in memory. */
export function canUpdate(problems: Problems): boolean {
  return updateArrived.value && problems.seen.value.length === 0;
}

const CHECK_EVERY_MS = 3_600_000;

/**
 * A page holds all of its code from the start, so a new service worker can take over at once without
 * touching a round. The page itself changes version at the next change of screen, or when asked.
 */
export function workOffline(problems: Problems): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    updateArrived.value = controlled;
    controlled = true;
  });
  route.subscribe(() => {
    if (canUpdate(problems)) location.reload();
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
