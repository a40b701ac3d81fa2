import { quoted } from '../../core/text.ts';
import type { Cells } from './cells.ts';
import { t } from './messages/index.ts';

type Role = 'target' | 'tiles' | 'label' | 'unknown';

/** Column names in English, Turkish and Chinese, in lower case and without spaces or punctuation. */
const NAMES: [Role, RegExp][] = [
  ['target', /^(the)?(target|goal|hedef|目[标標])(number|value|say.{0,2}|[数數值]字?)?$/],
  [
    'label',
    /^(|id|no|nr|index|unnamed\d*|row|line|round|(puzzle|game)(id|no|number)|name|date|notes?|comments?|s[ıi]ra(no)?|tur|ad|tarih|not|[序编题]号|名称|日期|备注)$/,
  ],
  [
    'tiles',
    /^(\p{L}?\d+|[a-z]|(num|number|tile|card|large|big|small|selection)s?\d*|\d*(say|ta[şs]|büyük|küçük).*|第?.?个?[数數]字?.?)$/u,
  ],
];

export type Header = {
  columns: number;
  target: number;
  tiles: number[];
  /** What had to be assumed, worded for the user. */
  guesses: string[];
  /** It may be a title instead, and counts only if the first puzzle has as many cells. */
  doubtful: boolean;
};

function roleOf(name: string): Role {
  const plain = name.toLowerCase().replace(/\(.*\)|[\s\p{P}]/gu, '');
  return NAMES.find(([, names]) => names.test(plain))?.[0] ?? 'unknown';
}

/** Reads a line as column names. If none is the target's, the last that is not a label is taken for it. */
export function readHeader({ cells, spaced }: Cells): Header | undefined {
  const roles = cells.map(roleOf);
  const named = roles.indexOf('target');
  const target = named >= 0 ? named : roles.findLastIndex((role) => role !== 'label');
  const columnsOf = (wanted: Role): number[] =>
    roles.flatMap((role, column) => (role === wanted && column !== target ? [column] : []));
  const [known, unknown] = [columnsOf('tiles'), columnsOf('unknown')];
  const isProse = spaced && unknown.length > 0;
  if (known.length + unknown.length === 0 || (isProse && named < 0)) return undefined;
  const { assumedTarget, ignoredColumn } = t();
  const nameOf = (column: number): string => quoted(cells[column] ?? '');
  return {
    columns: cells.length,
    target,
    tiles: known.length > 0 ? known : unknown,
    guesses: [
      ...(named < 0 ? [assumedTarget(nameOf(target))] : []),
      ...(known.length > 0 ? unknown.map(nameOf).map(ignoredColumn) : []),
    ],
    doubtful: named < 0 || isProse,
  };
}
