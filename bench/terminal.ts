import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TerminalSession } from '../scripts/terminal-session.ts';
import { median, repeat } from './harness.ts';
import { heading, report } from './report.ts';

const home = mkdtempSync(join(tmpdir(), 'zihin-'));

async function untilShown(args: string[], text: string): Promise<number> {
  const start = performance.now();
  const terminal = new TerminalSession(process.execPath, args, {
    ...process.env,
    TERM: 'xterm',
    LC_ALL: 'C.UTF-8',
    ZIHIN_HOME: home,
  });
  await terminal.until(text);
  const time = performance.now() - start;
  terminal.pty.kill('SIGTERM');
  await terminal.exited;
  return time;
}

heading('First screen in a pseudo-terminal, less bare Node’s first output (median of 15)');
for (const [game, text] of [
  ['numbers', 'Target'],
  ['recall', 'Round 1'],
] as const) {
  const extras = await repeat(
    15,
    async () =>
      (await untilShown(['dist/node/cli.js', 'play', game], text)) -
      (await untilShown(['-e', 'console.log("up")'], 'up')),
  );
  report(`zihin play ${game}`, median(extras), 'ms', 150);
}
rmSync(home, { recursive: true });
