import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { narrow } from '../expression/tokens.ts';
import { LIMITS } from '../limits.ts';
import { t } from '../messages/index.ts';
import type { Range } from '../types.ts';
import type { Deal } from './deal.ts';

/** A file such as JSON may give a number as one. */
export type Typed = string | number;

const ANY_COUNT: Range = { min: 1, max: LIMITS.count };

/** Spreadsheets may write 25 as 25.0 or 25,00. Three zeros are left alone: 25.000 may mean thousands. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,]00?)?$/;

/** Several numbers in one piece of text, in any width: `25 50`, `25,50` or `[25, 50]`. */
export function splitList(text: string): string[] {
  return narrow(text).match(/[^\s,;、､[\]]+/g) ?? [];
}

export function readTiles(words: readonly Typed[], allowed = ANY_COUNT): Result<number[], string> {
  if (words.length === 0) return refuse(t().noTiles);
  const tiles: number[] = [];
  for (const text of words) {
    const tile = readWhole(text, LIMITS.number);
    if (tile === undefined) return refuse(t().badTile(quoted(String(text)), LIMITS.number));
    tiles.push(tile);
  }
  const count = tiles.length;
  return count < allowed.min || count > allowed.max
    ? refuse(t().tileCount(count, allowed.min, allowed.max))
    : ok(tiles);
}

export function readTarget(typed: Typed): Result<number, string> {
  const target = readWhole(typed, LIMITS.target);
  if (target) return ok(target);
  const text = String(typed).trim();
  return refuse(text ? t().badTarget(quoted(text), LIMITS.target) : t().noTarget);
}

/** A deal as it was typed: in a link, on a page, on the command line or in a file. A refusal is in words. */
export function readDeal(words: readonly Typed[], targetText: Typed, allowed?: Range): Result<Deal, string> {
  const tiles = readTiles(words, allowed);
  if (!tiles.ok) return tiles;
  const target = readTarget(targetText);
  return target.ok ? ok({ tiles: tiles.value, target: target.value }) : target;
}

export function readWhole(typed: Typed, limit: number): number | undefined {
  const value = typeof typed === 'number' ? typed : Number(WHOLE_NUMBER.exec(narrow(typed).trim())?.[1]);
  return Number.isInteger(value) && value >= 1 && value <= limit ? value : undefined;
}
