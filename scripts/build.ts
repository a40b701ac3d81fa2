import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { build } from 'vite';

console.error('Building Zihin…');
await rm('dist', { recursive: true, force: true });
const logLevel = 'warn';
await build({ mode: 'file', configFile: 'vite.config.ts', logLevel });
await build({ mode: 'site', configFile: 'vite.config.ts', logLevel });
await build({ configFile: 'vite.node.config.ts', logLevel });
chmodSync('dist/node/cli.js', 0o755);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.library.json'], {
  stdio: 'inherit',
});
