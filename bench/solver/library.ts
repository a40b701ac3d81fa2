import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

export type Library = typeof import('../../src/index.ts');

/** Bundles the library as a release does, so that what is timed is what is shipped. Returns its URL. */
export async function bundleLibrary(folder: string): Promise<string> {
  await build({
    configFile: false,
    publicDir: false,
    ssr: { noExternal: true },
    logLevel: 'error',
    build: {
      ssr: fileURLToPath(new URL('../../src/index.ts', import.meta.url)),
      target: 'node20',
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'zihin.mjs' } },
    },
  });
  return pathToFileURL(join(folder, 'zihin.mjs')).href;
}

/** Solves one puzzle in a process of its own, whose peak memory is then that puzzle's. */
export function solveAlone(
  library: string,
  numbers: number[],
  target: number,
): { seconds: number; megabytes: number } {
  const script = `
    const { solve } = await import(${JSON.stringify(library)});
    const start = performance.now();
    solve([${numbers}], ${target});
    const seconds = (performance.now() - start) / 1000;
    console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' }),
  );
}
