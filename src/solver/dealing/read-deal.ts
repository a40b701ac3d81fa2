import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { narrow } from '../expression/tokens.ts';
import { LIMITS } from '../limits.ts';
import { t } from '../messages/index.ts';
import type { Range } from '../types.ts';
import type { Deal } from './deal.ts';

const ANY_COUNT: Range = { min: 1, max: LIMITS.count };

/** Spreadsheets may write 25 as 25.0 or 25,00. Three zeros are left alone: 25.000 may mean thousands. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,]00?)?$/;

/** Several numbers in one piece of text, in any width: `25 50`, `25,50` or `[25, 50]`. */
export function splitList(text: string): string[] {
  return narrow(text).match(/[^\s,;、､[\]]+/g) ?? [];
}

export function readTiles(words: readonly string[], allowed = ANY_COUNT): Result<number[], string> {
  if (words.length === 0) return refuse(t().noTiles);
  const tiles: number[] = [];
  for (const text of words) {
    const tile = readWhole(text, LIMITS.number);
    if (tile === undefined) return refuse(t().badTile(quoted(text), LIMITS.number));
    tiles.push(tile);
  }
  const count = tiles.length;
  return count < allowed.min || count > allowed.max
    ? refuse(t().tileCount(count, allowed.min, allowed.max))
    : ok(tiles);
}

export function readTarget(text: string): Result<number, string> {
  if (text.trim() === '') return refuse(t().noTarget);
  const target = readWhole(text, LIMITS.target);
  return target ? ok(target) : refuse(t().badTarget(quoted(text.trim()), LIMITS.target));
}

/** A deal as it was typed: in a link, on a page, on the command line or in a file. A refusal is in words. */
export function readDeal(
  words: readonly string[],
  targetText: string,
  allowed?: Range,
): Result<Deal, string> {
  const tiles = readTiles(words, allowed);
  if (!tiles.ok) return tiles;
  const target = readTarget(targetText);
  return target.ok ? ok({ tiles: tiles.value, target: target.value }) : target;
}

export function readWhole(text: string, limit: number): number | undefined {
  const value = Number(WHOLE_NUMBER.exec(narrow(text).trim())?.[1]);
  return value >= 1 && value <= limit ? value : undefined;
}
