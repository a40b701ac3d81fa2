import { startApp } from './start.tsx';
import { serveJobs } from './worker.ts';

// One script is both the page and its worker, so that the solver is downloaded once.
if (typeof document === 'undefined') serveJobs();
else startApp();
