import type { Help } from '../../i18n/help.ts';
import { common } from '../../i18n/messages/index.ts';
import { box, COLUMNS, type Line, ROWS, rows, span, toWidth, wrap } from './frame.ts';

const KEY_COLUMNS = 11;

export function drawHelp({ rules, keys }: Help): Line[] {
  const inner = COLUMNS - 4;
  const entries = keys.map(([key, meaning]) =>
    toWidth([...toWidth([span(key, 'bold')], KEY_COLUMNS), span(meaning)], inner / 2),
  );
  const half = Math.ceil(entries.length / 2);
  const lines = [
    ...rules.flatMap((rule) => [[], ...wrap(rule, inner)]),
    [],
    ...entries.slice(0, half).map((entry, row) => [...entry, ...(entries[half + row] ?? [])]),
  ];
  return box(common().help, rows(lines.slice(1), ROWS - 2), COLUMNS);
}
