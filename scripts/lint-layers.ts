import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';
import { objection } from './layers.ts';

function importsOf(file: string): string[] {
  const code = readFileSync(`src/${file}`, 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, code).module;
  return [...staticImports, ...staticExports.flatMap(({ entries }) => entries), ...dynamicImports]
    .flatMap(({ moduleRequest }) => moduleRequest ?? [])
    .map(({ start, end }) => code.slice(start + 1, end - 1))
    .filter((path) => path.startsWith('.'))
    .map((path) => posix.join(posix.dirname(file), path));
}

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.test|\.testkit)\.tsx?$/.test(path));

for (const file of sources) {
  for (const imported of importsOf(file).filter((path) => path !== '../package.json')) {
    const why = objection(file, imported);
    if (!why) continue;
    console.error(`src/${file} imports ${imported}, but ${why}.`);
    process.exitCode = 1;
  }
}
