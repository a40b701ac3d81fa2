import { ok, type Result, refuse } from '../../core/result.ts';
import { MODE_NAMES, MODES, type ModeName } from './modes.ts';
import { type Deal, MAX_TILES } from './record.ts';
import { LIMITS } from './solver/limits.ts';

export type DealProblem =
  | { code: 'noTiles' | 'noTarget' }
  | { code: 'badTile' | 'badTarget'; text: string; limit: number }
  | { code: 'tileCount'; count: number; min: number; max: number }
  | { code: 'targetIsTile'; target: number }
  | { code: 'badMode'; text: string };

/** Reads numbers as people write them: with commas, semicolons or spaces between, in any width. */
export function readTiles(text: string, min: number, max: number): Result<number[], DealProblem> {
  const words = text
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  if (words.length === 0) return refuse({ code: 'noTiles' });
  const bad = words.find((word) => !isWithin(word, LIMITS.number));
  if (bad !== undefined) return refuse({ code: 'badTile', text: bad, limit: LIMITS.number });
  if (words.length < min || words.length > max) {
    return refuse({ code: 'tileCount', count: words.length, min, max });
  }
  return ok(words.map(Number));
}

export function readTarget(text: string): Result<number, DealProblem> {
  const word = text.normalize('NFKC').trim();
  if (word === '') return refuse({ code: 'noTarget' });
  if (!isWithin(word, LIMITS.target)) return refuse({ code: 'badTarget', text: word, limit: LIMITS.target });
  return ok(Number(word));
}

export function readMode(text: string): Result<ModeName, DealProblem> {
  const mode = MODE_NAMES.find((name) => name === text);
  return mode ? ok(mode) : refuse({ code: 'badMode', text });
}

/** A deal given by a link or on the command line. */
export function readDeal(tilesText: string, targetText: string, mode: ModeName): Result<Deal, DealProblem> {
  const tiles = readTiles(tilesText, 2, MAX_TILES);
  if (!tiles.ok) return tiles;
  const target = readTarget(targetText);
  if (!target.ok) return target;
  if (!MODES[mode].useAll && tiles.value.includes(target.value)) {
    return refuse({ code: 'targetIsTile', target: target.value });
  }
  return ok({ tiles: tiles.value, target: target.value });
}

export function dealLink({ tiles, target }: Deal, mode: ModeName): string {
  return `#/numbers?tiles=${tiles}&target=${target}${mode === 'classic' ? '' : `&mode=${mode}`}`;
}

function isWithin(word: string, limit: number): boolean {
  return /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= limit;
}
