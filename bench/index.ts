// Runs each suite in a process of its own, so that none warms or burdens another. Name suites to run only those.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const SUITES = [
  'solver',
  'files',
  'start-up',
  'long-tasks',
  'app',
  'names',
  'faces',
  'rosters',
  'dealing',
  'data',
  'terminal',
  'models',
];
const named = process.argv.slice(2);
const unknown = named.find((suite) => !SUITES.includes(suite));
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are ${SUITES.join(', ')}.`);

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const suite of named.length > 0 ? named : SUITES) {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${suite}.ts`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
