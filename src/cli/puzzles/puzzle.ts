import type { Deal } from '../../solver/dealing/deal.ts';
import { readDeal, readTarget, splitList } from '../../solver/dealing/read-deal.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';

export type Puzzle = { numbers: Deal['tiles']; target: number };

export type SourceFlags = { target?: string; file?: string };

/** With a `target`, the file's lines hold only numbers. */
export type FileSource = { path: string; target: string | undefined };

/** The puzzle on the command line, or the file that holds them. */
export function readSource(
  words: string[],
  { target, file }: SourceFlags,
  example: string,
): Puzzle | FileSource {
  const numbers = words.flatMap(splitList);
  if (file !== undefined) {
    if (numbers.length > 0) throw new BadInput(t().fileAndPuzzle);
    const read = target === undefined ? undefined : readTarget(target);
    if (read?.ok === false) throw new BadInput(read.reason);
    return { path: file, target };
  }
  if (numbers.length === 0) throw new BadInput(t().noNumbers(example));
  if (target === undefined) throw new BadInput(t().noTarget);
  return readPuzzle(numbers, target);
}

/** In a form that a file may have. */
export function formatPuzzle({ numbers, target }: Puzzle): string {
  return `${numbers.join(' ')} → ${target}`;
}

/** Reads a puzzle that is within the solver's limits, or throws `BadInput`. */
export function readPuzzle(numbers: string[], target = ''): Puzzle {
  if (numbers.length === 0 || target === '') throw new BadInput(t().incomplete);
  const deal = readDeal(numbers, target);
  if (!deal.ok) throw new BadInput(deal.reason);
  return { numbers: deal.value.tiles, target: deal.value.target };
}
