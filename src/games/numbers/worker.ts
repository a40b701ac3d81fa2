import { easeAfter } from './play/easing.ts';
import { dealer } from './view/worker/search.ts';

// Most visits begin with a deal of one of these kinds, and the settings that would say which are not yet read.
for (const ease of [easeAfter(0), undefined]) void dealer.prepare({ mode: 'classic', ...ease });
