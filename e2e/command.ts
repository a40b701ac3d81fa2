import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base } from './app.ts';

export const CLI = fileURLToPath(new URL('../dist/node/cli.js', import.meta.url));

/** The built command line, with a data folder of its own for each test. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  zihin: async ({}, use, info) => {
    const folder = info.outputPath();
    mkdirSync(folder, { recursive: true });
    const env = {
      PATH: process.env.PATH,
      LANG: 'en_US.UTF-8',
      TERM: 'xterm-256color',
      ZIHIN_HOME: `${folder}/home`,
    };
    const historyPath = `${env.ZIHIN_HOME}/history.jsonl`;
    const started = [];
    await use({
      folder,
      env,
      historyPath,
      started,
      history: () =>
        existsSync(historyPath)
          ? readFileSync(historyPath, 'utf8')
              .trim()
              .split('\n')
              .map((line) => JSON.parse(line))
          : [],
      run: (...args) =>
        spawnSync(process.execPath, [CLI, ...args], { env, cwd: folder, encoding: 'utf8', timeout: 30_000 }),
      /** Starts `zihin serve`, and resolves once it has said something. */
      async serve(...args) {
        const child = spawn(process.execPath, [CLI, '--no-open', '--port', '0', ...args], {
          env,
          cwd: folder,
        });
        started.push(child);
        const said = String(await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]));
        return { child, said, address: /http\S+/.exec(said)?.[0] };
      },
    });
    for (const child of started) child.kill('SIGKILL');
  },
});
