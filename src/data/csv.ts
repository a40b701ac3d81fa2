import type { Summary } from '../core/round.ts';
import { isNumbers } from '../games/numbers/rules/record.ts';
import { isRecall } from '../games/recall/rules/record.ts';

const COLUMNS = [
  'id',
  'date',
  'finished_utc',
  'player',
  'game',
  'mode',
  'origin',
  'seconds',
  'ending',
  'tiles',
  'target',
  'result',
  'distance',
  'steps',
  'par',
  'hints',
  'score',
  'difficulty_percent',
  'faces',
  'interval_ms',
  'round_reached',
  'rounds_cleared',
  'span',
] as const;
type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** The history for a spreadsheet. The byte order mark makes Excel read it as UTF-8. */
export function historyCsv(rounds: readonly Summary[], player: string | null): string {
  const rows = rounds
    .map((round) => toRow(round, player))
    .map((row) => COLUMNS.map((column) => toCell(row[column])));
  return `\ufeff${[COLUMNS, ...rows].join('\r\n')}\r\n`;
}

/** RFC 4180, with an apostrophe before what would run as a formula. A library would add 7 kB to the page. */
function toCell(value: Row[keyof Row]): string {
  const text = String(value ?? '').replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /^'|[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function toRow(round: Summary, player: string | null): Row {
  const { id, date, game, mode, origin } = round;
  return {
    id,
    date,
    finished_utc: new Date(round.finishedAt).toISOString().slice(0, 19).replace('T', ' '),
    player,
    game,
    mode,
    origin,
    seconds: Math.round(round.elapsedMs / 1000),
    ...gameCells(round),
  };
}

function gameCells(round: Summary): Row {
  if (isNumbers(round)) {
    const { tiles, target, par, difficulty } = round.puzzle;
    const { value, ...result } = round.result;
    const difficulty_percent = Math.round(difficulty * 100);
    return { ...result, result: value, tiles: tiles.join(' '), target, par, difficulty_percent };
  }
  if (!isRecall(round)) return {};
  const { ending, reached, cleared, span } = round.result;
  const { set, intervalMs } = round.puzzle;
  return {
    ending,
    faces: set,
    interval_ms: intervalMs,
    round_reached: reached,
    rounds_cleared: cleared,
    span: span?.estimate,
  };
}
