// Kept small, so that the games' workers start while the rest of the app is still being read.
import '../games/workers.ts';

void import('./start.tsx');
