import { printable } from '../../../core/text.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { Output, type Progress } from '../output.ts';
import { type FileSource, type Origin, type Puzzle, readPuzzle } from '../puzzle.ts';
import { BadFile, type Entry } from './fields.ts';
import { puzzleReader } from './reader.ts';
import { entriesOf } from './source.ts';

/** If so many rows are refused before one is read, the file has another layout, and the rest would be too. */
const MOST_REFUSED = 20;

/** Gives the lines to print. It may throw `BadInput`. */
type Reply = (puzzle: Puzzle, origin: Origin, answer: string) => string[];

/** Replies to a file's puzzles as they arrive, and counts the bad rows. Each is reported, and the rest go on. */
export async function replyToEach(source: FileSource, progress: Progress, reply: Reply): Promise<number> {
  // Progress would get in the way of someone typing puzzles.
  const output = new Output(source.path === '-' && process.stdin.isTTY ? undefined : progress);
  const fieldsOf = puzzleReader(source, (warning) => output.complain(warning));
  let [read, refused] = [0, 0];

  function replyTo(entry: Entry, batch: Entry[]): void {
    const row = read + refused + 1;
    try {
      const fields = fieldsOf(entry, batch);
      if (!fields) return;
      const puzzle = readPuzzle(fields.numbers, source.target ?? fields.target);
      output.add(reply(puzzle, { row, id: fields.id }, fields.answer ?? ''));
      read++;
    } catch (error) {
      if (!(error instanceof BadInput) || (error instanceof BadFile && read === 0)) throw error;
      output.complain(entry.line ? t().atLine(entry.line, error.message) : t().atRow(row, error.message));
      process.exitCode = 2;
      if (++refused === MOST_REFUSED && read === 0) throw new BadInput(t().gaveUp(refused));
    }
  }

  try {
    for await (const batch of entriesOf(source)) {
      for (const entry of batch) {
        replyTo(entry, batch);
        if (output.isDue() && !(await output.flush(read + refused))) return refused;
      }
      if (!(await output.flush(read + refused))) return refused;
    }
  } finally {
    await output.end();
  }
  if (read + refused === 0) throw new BadInput(t().noPuzzles(printable(source.path)));
  return refused;
}
