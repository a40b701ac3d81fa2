import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const NEWLINE = 0x0a;

/** Runs the built command line, with its output read through a pipe. Gives its time, its peak memory and how many lines it printed. */
export async function timeCommand(
  args: string[],
  env = process.env,
  cli = 'dist/node/cli.js',
): Promise<{ seconds: number; megabytes: number; lines: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', TELL_PEAK, cli, ...args], { env });
  let lines = 0;
  child.stdout.on('data', (chunk: Buffer) => {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
  });
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  // Status 1 is a wrong answer, which only `check` gives.
  const failed = status !== 0 && !(status === 1 && args[0] === 'check');
  // A build that skips what it cannot read does less work.
  if (failed || errors.includes('newer Zihin')) throw new Error(`zihin ${args.join(' ')} failed. ${errors}`);
  const megabytes = Number(errors.trim().split('\n').at(-1)) / 1024;
  return { seconds: (performance.now() - start) / 1000, megabytes, lines };
}
