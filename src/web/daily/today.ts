import { signal } from '@preact/signals';
import { today } from '../../core/calendar.ts';
import { route } from '../route.ts';

const CHECK_EVERY_MS = 15_000;

/** Today's date, for screens that must notice midnight. Polled, since sleep and a moved clock defeat a timer. */
export const currentDay = signal(today());

function refreshDay(): void {
  currentDay.value = today();
}

export function followDay(): void {
  setInterval(refreshDay, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', refreshDay);
  route.subscribe(refreshDay);
}
