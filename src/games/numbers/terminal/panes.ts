// The parts of the screen that a round and its review share.
import { formatClock } from '../../../i18n/format.ts';
import {
  box,
  COLUMNS,
  centre,
  clickable,
  gap,
  type Line,
  ROWS,
  rows,
  type Style,
  span,
  spread,
} from '../../../ui/terminal/frame.ts';
import { t } from '../messages/index.ts';
import type { NumbersRound } from '../rules/record.ts';
import { clockAt, type Pool, type State } from '../rules/rules.ts';
import { describeTags } from './words.ts';

const PANE = COLUMNS / 2;
export const INNER = PANE - 4;
const PANE_ROWS = ROWS - 4;
const TILE = 10;

type Pane = [title: string, lines: Line[]];

export function drawPanes(...panes: [Pane, Pane]): Line[] {
  const [left = [], right = []] = panes.map(([title, lines]) => box(title, rows(lines, PANE_ROWS), PANE));
  return left.map((line, row) => [...line, ...(right[row] ?? [])]);
}

export function drawTarget(round: NumbersRound, state: State, elapsedMs: number): Line[] {
  const { puzzle, result } = round;
  const clock = clockAt(state, elapsedMs);
  const colour: Style = clock?.hurry ? 'bad' : 'accent';
  const filled = Math.ceil((clock?.share ?? 0) * INNER);
  const target = [
    span(`${t().target} `, 'dim'),
    span(String(puzzle.target), 'bold', result?.ending === 'exact' ? 'good' : 'accent'),
    ...(state.declared ? [span(` · ${t().declare.label(state.declared.value)}`, 'bold')] : []),
  ];
  const time = clock ? [span(formatClock(clock.seconds), 'bold', colour)] : [];
  return [
    spread([span(describeTags(round).join(' · '), 'dim')], time, INNER),
    centre(target, INNER),
    [span('━'.repeat(filled), colour), span('─'.repeat(INNER - filled), 'dim')],
  ];
}

export function drawTiles(pool: Pool, chosen: (number | undefined)[], pick?: (slot: number) => void): Line[] {
  const drawn = pool.map((tile, slot): Line[] => {
    if (tile === null) return [[gap(TILE + 2)], centre([span('·', 'dim')], TILE + 2), [gap(TILE + 2)]];
    // The selected tile has a heavier frame, so that it shows without colour too.
    const selected = chosen.includes(slot);
    const [a, across, b, side, c, d] = selected ? '┏━┓┃┗┛' : '╭─╮│╰╯';
    const edge = (text: string) => span(text, selected ? 'accent' : 'warm');
    const rule = String(across).repeat(TILE);
    const lines = [
      [edge(`${a}${rule}${b}`)],
      [edge(`${side}`), ...centre([span(String(tile), 'bold')], TILE), edge(`${side}`)],
      [edge(`${c}${rule}${d}`)],
    ];
    return lines.map((line) => clickable(line, () => pick?.(slot)));
  });
  const perRow = pool.length === 4 ? 2 : 3;
  return [drawn.slice(0, perRow), drawn.slice(perRow)].flatMap((tiles) =>
    [0, 1, 2].map((row) =>
      centre(
        tiles.flatMap((tile) => tile[row] ?? []),
        INNER,
      ),
    ),
  );
}
