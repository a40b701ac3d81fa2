import type { Deal } from '../../solver/dealing/deal.ts';
import { readDeal, readTarget, splitList, type Typed } from '../../solver/dealing/read-deal.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';

export type Puzzle = { numbers: Deal['tiles']; target: number };

/** Where in a file a puzzle came from. Rows count from 1, bad ones included, but not titles, headers or comments. */
export type Origin = { row: number; id?: string | number };

/** What a command wants of a file. With `target`, its rows hold none. */
export type Wanted = {
  target?: string;
  needsAnswer?: boolean;
  numbersField?: string;
  targetField?: string;
  answerField?: string;
};

export type SourceFlags = Wanted & { file?: string; encoding?: string };
export type FileSource = SourceFlags & { path: string };

export function namesFlagged({ numbersField, targetField, answerField }: Wanted): string[] {
  return [numbersField?.split(',') ?? [], targetField ?? [], answerField ?? []].flat();
}

/** The puzzle on the command line, or the file that holds them. */
export function readSource(words: string[], flags: SourceFlags, example: string): Puzzle | FileSource {
  const { target, file, numbersField, targetField, answerField, encoding } = flags;
  const numbers = words.flatMap(splitList);
  if (file !== undefined) {
    if (numbers.length > 0) throw new BadInput(t().fileAndPuzzle);
    const read = target === undefined ? undefined : readTarget(target);
    if (read?.ok === false) throw new BadInput(read.reason);
    if (read && targetField) throw new BadInput(t().twoTargets);
    return { ...flags, path: file };
  }
  if (numbersField ?? targetField ?? answerField ?? encoding) throw new BadInput(t().onlyWithFile);
  if (numbers.length === 0) throw new BadInput(t().noNumbers(example));
  if (target === undefined) throw new BadInput(t().noTarget);
  return readPuzzle(numbers, target);
}

/** In a form that a file may have. */
export function formatPuzzle({ numbers, target }: Puzzle): string {
  return `${numbers.join(' ')} → ${target}`;
}

/** Reads a puzzle that is within the solver's limits, or throws `BadInput`. */
export function readPuzzle(numbers: Typed[], target: Typed = ''): Puzzle {
  if (numbers.length === 0 || target === '') throw new BadInput(t().incomplete);
  const deal = readDeal(numbers, target);
  if (!deal.ok) throw new BadInput(deal.reason);
  return { numbers: deal.value.tiles, target: deal.value.target };
}
