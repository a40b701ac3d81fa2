import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CACHE = resolve('node_modules/.cache/zihin');

/** The full hash of a commit, if this checkout has it. A shallow clone or a download may not. */
function findCommit(name: string): string | undefined {
  const { status, stdout } = spawnSync('git', ['rev-parse', '--verify', `${name}^{commit}`], {
    encoding: 'utf8',
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** Builds an earlier commit with its own locked dependencies, once. Returns its `dist` folder. */
export function buildCommit(name: string): string {
  const commit = findCommit(name);
  if (!commit) throw new Error(`This checkout has no commit ${name}.`);
  const dist = join(CACHE, commit);
  if (existsSync(dist)) return dist;

  const source = mkdtempSync(join(tmpdir(), 'zihin-'));
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd: source, stdio: ['ignore', 2, 2] });
  run('git', 'clone', '--quiet', '--no-checkout', resolve('.'), '.');
  run('git', 'checkout', '--quiet', commit);
  run(process.execPath, 'scripts/install.js');
  run(process.execPath, '--import', 'tsx', 'scripts/build.ts');
  // Copied, then renamed, so that a build cut short is never taken for a whole one.
  cpSync(join(source, 'dist'), `${dist}.part`, { recursive: true });
  cpSync(join(source, 'package.json'), join(`${dist}.part`, 'package.json'));
  renameSync(`${dist}.part`, dist);
  rmSync(source, { recursive: true });
  return dist;
}
