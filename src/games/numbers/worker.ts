import { easeAfter } from './play/easing.ts';
import { dealer } from './view/worker/search.ts';

// Most visits begin with a deal of this kind, and the settings that may say otherwise are not yet read.
void dealer.prepare({ mode: 'classic', ...(isFirstVisit() && easeAfter(0)) });

function isFirstVisit(): boolean {
  try {
    return localStorage.length === 0;
  } catch {
    return true;
  }
}
