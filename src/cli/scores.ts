import { t } from '../games/numbers/messages/index.ts';
import { getEarlierScores, getTopScores, type ScoreEntry } from '../games/numbers/scores/leaderboard.ts';
import { NAME_COLUMN, scoreTable, TOP_COUNT } from '../games/numbers/scores/score-table.ts';
import { gap, span, toWidth, widthOf } from '../ui/terminal/frame.ts';
import { openDevice, warnOfProblems } from './storage/device.ts';

export function printScores(): void {
  const { store } = openDevice();
  const top = getTopScores(store, TOP_COUNT);
  const earlier = getEarlierScores(store, TOP_COUNT);
  console.log(top.length > 0 ? layOut(top) : t().noScores);
  if (earlier.length > 0) console.log(`\n${t().earlierScores}\n${layOut(earlier)}`);
  warnOfProblems(store);
}

function layOut(entries: readonly ScoreEntry[]): string {
  const { head, rows } = scoreTable(entries);
  const table = [head, ...rows].map((row) => row.map((cell) => [span(cell)]));
  const widths = head.map((_, column) => Math.max(...table.map((row) => widthOf(row[column] ?? []))));
  const lines = table.map((row) =>
    row.map((cell, column) => {
      const width = widths[column] ?? 0;
      const aligned = column === NAME_COLUMN ? toWidth(cell, width) : [gap(width - widthOf(cell)), ...cell];
      return aligned.map(({ text }) => text).join('');
    }),
  );
  return lines.map((cells) => cells.join('  ')).join('\n');
}
