import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const using = (path, name = 'x') => `import { ${name} } from '${path}';\n\nexport const y = ${name};\n`;

/** `chess` stands for a game that the linter has never been told of. */
const FORBIDDEN = {
  'src/core/a.ts': using('../storage/store.ts'),
  'src/storage/a.ts': using('../games/index.ts'),
  'src/solver/search/a.ts': using('../../games/chess/index.ts'),
  'src/ui/a.ts': using('../web/route.ts'),
  'src/daily/a.ts': using('../games/chess/rules/record.ts'),
  'src/web/a.ts': using('../games/chess/web.tsx'),
  'src/web/screens/a.ts': using('../../cli/play.ts'),
  'src/cli/a.ts': using('../games/chess/messages/index.ts'),
  'src/ui/b.ts': 'export const y = [2, 1].toSorted();\n',
  'src/games/a.ts': using('./chess/index.ts'),
  'src/games/index.ts': using('./chess/rules/record.ts'),
  'src/games/chess/a.ts': using('../numbers/index.ts'),
  'src/games/chess/play/a.ts': using('../../numbers/rules/record.ts'),
  'src/games/chess/play/b.ts': using('../../../daily/day.ts'),
  'src/games/chess/view/board/a.ts': using('../../../recall/web.tsx'),
  'src/games/chess/search/a.ts': "export const y = import('../play/play.ts');\n",
  'src/games/chess/view/a.ts': "export { y } from '../terminal/draw.ts';\n",
  'src/games/chess/extra/a.ts': using('../rules/record.ts'),
  'src/games/chess/play/c.ts': using('../../stored.ts'),
  'src/games/numbers/play/a.ts': using('../../match/rules/record.ts'),
  'src/games/match/rules/a.ts': using('../../numbers/play/board.ts'),
  'src/games/chess/rules/a.ts': 'export const y = Date.now();\n',
  'src/games/chess/rules/b.ts': 'export const y = Math.random();\n',
  'src/games/chess/rules/c.ts': 'export const y = document.title;\n',
  'src/games/chess/rules/d.ts': using('node:fs', 'readFileSync'),
  'src/games/chess/rules/e.ts': using('../../../core/random.ts', 'freshSeed'),
  'src/games/chess/rules/f.ts': using('../../../storage/store.ts'),
};
const ALLOWED = {
  'src/web/b.ts': using('../games/web.ts'),
  'src/games/web.ts': using('./chess/web.tsx'),
  'src/games/chess/view/board/b.ts': using('../../rules/record.ts'),
  'src/games/match/play/a.ts': using('../../numbers/play/board.ts'),
  'src/games/chess/rules/g.ts': using('../../../core/result.ts'),
};

test('the linters keep the parts apart, and the rules pure', () => {
  const project = mkdtempSync(join(tmpdir(), 'zihin-'));
  cpSync('biome.json', join(project, 'biome.json'));
  for (const [path, source] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), source);
  }
  const lint = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', 'src', '--vcs-enabled=false'];
  const { stdout } = lint(...biome, '--reporter=github', '--max-diagnostics=none');
  const layers = lint(resolve('node_modules/tsx/dist/cli.mjs'), resolve('scripts/lint-layers.ts'));
  rmSync(project, { recursive: true });
  const blamed = [
    ...stdout.matchAll(/file=.*?(src.*?),/g),
    ...layers.stderr.matchAll(/^(src\S+) imports/gm),
  ].map(([, path]) => path.replaceAll('\\', '/'));
  expect(layers.status).toBe(1);
  expect([...new Set(blamed)].sort()).toEqual(Object.keys(FORBIDDEN).sort());
});
