// Each of these starts its game's worker.
import './numbers/worker.ts';
