import { gap, span, toWidth, widthOf } from '../../../ui/terminal/frame.ts';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { earlierScores, rankedScores, type ScoreEntry } from '../progress/leaderboard.ts';
import { NAME_COLUMN, scoreTable } from '../progress/score-table.ts';

export async function writeScores(shell: Shell): Promise<string> {
  const top = rankedScores(shell, await shell.history.summaries());
  const earlier = earlierScores(shell.sharedStore);
  const own = top.length > 0 ? layOut(top) : t().noScores;
  return earlier.length > 0 ? `${own}\n\n${t().earlierScores}\n${layOut(earlier)}` : own;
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
