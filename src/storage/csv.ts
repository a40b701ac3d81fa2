import Papa from 'papaparse';
import { inBatches } from '../core/batches.ts';
import type { Summary } from '../core/round.ts';

type Row = Record<string, string | number | boolean | null | undefined>;

/** A game's own columns, and its cells for one of its rounds. It may also fill in a common column. */
export type CsvPart = { columns: readonly string[]; cells(round: Summary): Row };

const COMMON_COLUMNS = ['id', 'date', 'finished_utc', 'player', 'game', 'mode', 'origin', 'seconds'];
const ROWS_PER_CHUNK = 1000;

/** The history for a spreadsheet, in pieces. The byte order mark makes Excel read it as UTF-8. */
export function* historyCsv(
  rounds: readonly Summary[],
  partsByGame: Record<string, CsvPart>,
): Generator<string> {
  const columns = [
    ...new Set([COMMON_COLUMNS, ...Object.values(partsByGame).map((part) => part.columns)].flat()),
  ];
  yield `\ufeff${linesOf([columns])}`;
  for (const batch of inBatches(rounds, ROWS_PER_CHUNK)) {
    const rows = batch.map(
      (round): Row => ({ ...commonCells(round), ...partsByGame[round.game]?.cells(round) }),
    );
    yield linesOf(rows.map((row) => columns.map((column) => row[column])));
  }
}

function commonCells({ id, date, finishedAt, playerName, game, mode, origin, elapsedMs }: Summary): Row {
  const finished_utc = new Date(finishedAt).toISOString().slice(0, 19).replace('T', ' ');
  // Whole seconds, as a clock shows them.
  return {
    id,
    date,
    finished_utc,
    player: playerName,
    game,
    mode,
    origin,
    seconds: Math.floor(elapsedMs / 1000),
  };
}

function linesOf(rows: unknown[][]): string {
  // Some spreadsheets split at semicolons and tabs too, and run a formula that follows a space.
  const options = {
    quotes: (cell: unknown) => /[;\t]/.test(String(cell)),
    escapeFormulae: /^(\s*[=+\-@]|[\t\r])/,
  };
  return `${Papa.unparse(rows, options)}\r\n`;
}
