// Installs the locked dependencies unless they are there. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => Record<string, { version?: string; optional?: boolean }>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/** @type {(path: string) => string | undefined} */
const installedVersion = (path) =>
  existsSync(`${path}/package.json`)
    ? JSON.parse(readFileSync(`${path}/package.json`, 'utf8')).version
    : undefined;

const complete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installedVersion(path) === version,
);

if (!complete) {
  console.error('Installing dependencies…');
  // `npm install -g <git URL>` gets here with its own flags in the environment, which must not carry over.
  const inherited = /^npm_config_(global|location|prefix|global_prefix|omit|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { env, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1);
}
