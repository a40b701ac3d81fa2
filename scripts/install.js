// Installs the locked dependencies unless they are there. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** npm leaves out the native parts that do not suit the Node in use, so another Node needs another install. */
const STAMP = 'node_modules/.installed-for';
const { node } = process.versions;
const thisNode = `${node} ${process.platform} ${process.arch}`;

/** @type {(path: string) => { version?: string; engines: { node: string }; packages: Record<string, { version?: string; optional?: boolean }> }} */
const readJson = (path) => JSON.parse(existsSync(path) ? readFileSync(path, 'utf8') : '{}');

/** @type {(range: string) => boolean} */
const allows = (range) => {
  const [major = 0, minor = 0] = node.split('.').map(Number);
  const [least = 0, leastMinor = 0] = range
    .replace(/[^\d.]/g, '')
    .split('.')
    .map(Number);
  return major === least ? minor >= leastMinor : major > least && range.startsWith('>=');
};

// What was installed by hand is taken to be for this Node, even one that is about to be refused.
if (existsSync('node_modules') && !existsSync(STAMP)) writeFileSync(STAMP, thisNode);

const ranges = readJson('package.json').engines.node.split(' || ');
if (!ranges.some(allows)) {
  const wanted = ranges.map((range) =>
    range.startsWith('^') ? `${range.slice(1)} or a later ${range.slice(1, 3)}` : `${range.slice(2)} and up`,
  );
  console.error(
    `Zihin needs Node ${wanted.join(', ')}; this is Node ${node}. Install one of those, and run this again.`,
  );
  process.exit(1);
}

const complete =
  existsSync(STAMP) &&
  readFileSync(STAMP, 'utf8') === thisNode &&
  Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      path === '' || optional || readJson(`${path}/package.json`).version === version,
  );

if (!complete) {
  console.error('Installing dependencies…');
  // `npm install -g <git URL>` gets here with its own flags in the environment, which must not carry over.
  const inherited = /^npm_config_(global|location|prefix|global_prefix|omit|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, thisNode);
}
