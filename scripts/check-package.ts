// Installs the committed tree as users would, four ways, outside the checkout, and uses each installation.
import { match, ok, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TerminalSession } from './terminal-session.ts';

const scratch = mkdtempSync(join(tmpdir(), 'zihin-'));
const PARQUET = resolve('src/cli/puzzles/file/samples/replies.parquet');
const outsideNpm = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
const env = {
  ...Object.fromEntries(outsideNpm),
  TERM: 'xterm',
  LC_ALL: 'C.UTF-8',
  ZIHIN_HOME: join(scratch, 'home'),
};
const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8' });

async function useCommand(zihin: string): Promise<void> {
  match(run(scratch, zihin, 'solve', '25', '4', '7', '--target', '107'), /25 × 4 \+ 7 = 107/);
  match(run(scratch, zihin, 'solve', '--file', PARQUET), /^6 7 9 → 51/);
  const game = new TerminalSession(zihin, ['play', 'numbers'], env);
  await game.until('Target').finally(() => game.pty.kill());
  const server = new TerminalSession(zihin, ['--no-open', '--port', '0'], env);
  try {
    const [address = ''] = /http\S+/.exec(await server.until('Ctrl-C')) ?? [];
    ok((await (await fetch(address)).text()).includes('<title>Zihin</title>'));
  } finally {
    server.pty.kill();
  }
}

function useLibrary(project: string): void {
  const program = `import { grade, type Solution, solve } from 'zihin';
    const best: Solution = solve([25, 4, 7], 107);
    // @ts-expect-error: the types are real, not \`any\`.
    best.missing;
    console.log(best.value, grade([25, 4, 7], 107, '<answer>25*4+7</answer>').code);`;
  writeFileSync(join(project, 'use.mts'), program);
  run(project, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.mts');
  strictEqual(run(project, process.execPath, 'use.mjs').trim(), '107 correct');
}

const tarball =
  run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1) ?? '';
for (const [from, source] of Object.entries({
  tarball: join(scratch, tarball),
  git: `git+${pathToFileURL('.')}`,
})) {
  const flags = from === 'git' ? ['--allow-git=all'] : [];
  const project = join(scratch, `${from}-local`);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', ...flags, source);
  await useCommand(join(project, 'node_modules/.bin/zihin'));
  useLibrary(project);
  console.log(`From ${from}, in a project: serve, solve, play and the library work`);

  const prefix = join(scratch, `${from}-global`);
  run(scratch, 'npm', 'install', '--global', '--prefix', prefix, ...flags, source);
  await useCommand(join(prefix, 'bin/zihin'));
  console.log(`From ${from}, with --global: serve, solve and play work`);
}
await rm(scratch, { recursive: true });
