import type { Store } from '../../../storage/store.ts';
import { justSaved, loadScores, SCORES_KEY, type ScoreEntry, saveScore } from '../progress/leaderboard.ts';

const CONTESTED_MS = 10_000;

/**
 * Tabs see each other's writes to localStorage late, even under a lock, so two that save a score at once
 * can each write a list without the other's. So a tab puts its own latest scores back if they go missing.
 */
export function defendScores(store: Store): void {
  const contested = new Set<ScoreEntry>();
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== SCORES_KEY && key !== null) return;
    if (newValue === null || newValue === '[]') contested.clear();
    if (contested.size === 0) return;
    const present = new Set(loadScores(store).map(({ id }) => id));
    for (const entry of contested) if (!present.has(entry.id)) saveScore(store, entry);
  });
  justSaved.subscribe((entry) => {
    if (!entry || contested.has(entry)) return;
    contested.add(entry);
    setTimeout(() => contested.delete(entry), CONTESTED_MS);
  });
}
