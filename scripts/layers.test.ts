import { expect, test } from 'vitest';
import { objection } from './layers.ts';

test.each([
  ['web/app.tsx', 'games/web.ts', true],
  ['games/web.ts', 'games/numbers/web.tsx', true],
  ['games/numbers/play/play.ts', 'games/numbers/search/jobs.ts', true],
  ['games/match/play/play.ts', 'games/numbers/play/board.ts', true],
  ['games/names/index.ts', 'games/game.ts', true],
  ['core/round.ts', 'storage/store.ts', false],
  ['web/app.tsx', 'cli/main.ts', false],
  ['web/app.tsx', 'games/numbers/web.tsx', false],
  ['games/stored.ts', 'games/numbers/index.ts', false],
  ['games/numbers/search/jobs.ts', 'games/numbers/play/play.ts', false],
  ['games/numbers/view/a.tsx', 'games/numbers/terminal/draw.ts', false],
  ['games/numbers/play/play.ts', 'games/match/rules/rules.ts', false],
  ['games/match/rules/rules.ts', 'games/numbers/play/board.ts', false],
  ['games/names/play/play.ts', 'games/stored.ts', false],
  ['games/names/play/play.ts', 'daily/flow.ts', false],
  ['games/names/extra/a.ts', 'games/names/rules/rules.ts', false],
])('%s may import %s: %s', (from, to, may) => expect(objection(from, to) === undefined).toBe(may));
