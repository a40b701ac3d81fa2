import { readFileSync } from 'node:fs';
import type { Shape } from '../../src/solver/model/shape.ts';
import { readMethod } from './method.ts';

/** `method` is the contestant's own, where one hit the target and the record of it is right. */
export type Round = { tiles: number[]; target: number; solved: boolean; method?: Shape };

/** series;date;round;tiles;target;T or F;method, where T means that a contestant hit the target. */
const ON_ODD_DAY = /^[^;]*;\d{4}-\d\d-\d[13579];/;

/** The rounds of odd days. The others are left unread, to test the model on. */
export function readRounds(path: string): Round[] {
  const lines = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => ON_ODD_DAY.test(line));
  if (lines.length === 0) throw new Error(`${path} is not a list of rounds.`);
  return lines.map((line) => {
    const [, , , tileList = '', targetText, outcome, ...written] = line.split(';');
    const [tiles, target, solved] = [tileList.split(',').map(Number), Number(targetText), outcome === 'T'];
    const method = solved && readMethod(tiles, target, written.join(';'));
    return { tiles, target, solved, ...(method && { method }) };
  });
}
