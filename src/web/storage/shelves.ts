import type { Host } from '../../core/host.ts';
import type { Shelf, Store } from '../../core/store.ts';
import {
  loadScores,
  NAME_KEY,
  SCORES_KEY,
  type ScoreEntry,
  saveScore,
} from '../../games/numbers/scores/leaderboard.ts';

/** The storage is looked up at each use, because even naming it throws where it is denied. */
export function browserShelf(name: 'localStorage' | 'sessionStorage'): Shelf {
  return {
    get: (key) => window[name].getItem(key),
    set: (key, text) => window[name].setItem(key, text),
    remove: (key) => window[name].removeItem(key),
    keys: () => Object.keys(window[name]),
  };
}

const CONTESTED_MS = 10_000;

/**
 * Tabs see each other's writes to localStorage late, even under a lock, so two that save a score at once
 * can each write a list without the other's. So a tab puts its own latest scores back if they go missing.
 * Returns the function to call with the id of each round that ends here.
 */
export function defendScores(store: Store): (roundId: string) => void {
  const contested = new Set<ScoreEntry>();
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== SCORES_KEY && key !== null) return;
    if (newValue === null || newValue === '[]') contested.clear();
    if (contested.size === 0) return;
    const present = new Set(loadScores(store).map(({ id }) => id));
    for (const entry of contested) if (!present.has(entry.id)) saveScore(store, entry);
  });
  return (roundId) => {
    const entry = loadScores(store).at(-1);
    if (entry?.id !== roundId) return;
    contested.add(entry);
    setTimeout(() => contested.delete(entry), CONTESTED_MS);
  };
}

/** Erases every value of Zihin's and reloads, without letting the round in play save itself on the way out. */
export function startAfresh({ store, ownStore }: Pick<Host, 'store' | 'ownStore'>): void {
  for (const each of [store, ownStore]) {
    for (const key of [...each.keys('zihin:'), SCORES_KEY, NAME_KEY]) each.erase(key);
    each.freeze();
  }
  location.reload();
}
