import { splitList } from '../../../solver/dealing/read-deal.ts';
import type { Row } from './cells.ts';
import type { Fields } from './fields.ts';
import { roleOf, TARGET_WORDS } from './names.ts';

/** `25 50 75 → 952`. A colon needs two numbers before it, or `12:30` would be a puzzle. */
const ARROW = /^([\d\s,;[\]]+)(?:->|=>|=|→|:(?<=\d[\s,;]+\d+[\s\]]*:))\s*(\d+(?:; \d{3})?)$/;
/** `Target: 107`, anywhere on a line, with the rest of a `1,250` that its comma has cut off. */
export const STATED_TARGET = new RegExp(
  String.raw`(?:${TARGET_WORDS})(?: number| sayı|数)?\s*([:=]?)\s*(\d[^\s;]*(?:; \d{3}(?![\s;]*\d)\S*)?)`,
  'i',
);
/** `Round 6:`, `#1:` or `Numbers:`, before three numbers or more. */
const LABEL = /^(?=[^:]*[\p{L}#])[^:]*:(?:\D*:)?\s*(?=\[?\d+(?:[\s,;、]+\d\w*){2})/u;
/** `1.`, `2)` or a bullet, before a line whose target is marked. */
const ITEM = /^(?:\d+[.)]|[-*•])\s+(?=\d.*[\p{L}→>=])/u;

/** Reads a line with an arrow, a label, or the word "target". After "Numbers:", the last is a tile too. */
export function readMarks(row: Row): (Fields & { numbers: string[]; allAreTiles: boolean }) | undefined {
  const text = row.cells.join(row.delimiter === ' ' ? ' ' : '; ').replace(ITEM, '');
  if (!/[^\d\s;]/.test(text)) return undefined;
  const stated = STATED_TARGET.exec(text);
  const untargeted = text.replace(STATED_TARGET, ' ').trim();
  const [label = ''] = LABEL.exec(untargeted) ?? [];
  const rest = untargeted.slice(label.length).replace(/[\s.。;,]{1,99}$/, '');
  const [, numbers = rest, written = stated?.[2]] = (!stated && ARROW.exec(rest)) || [];
  const target = written?.replace('; ', ',').replace(/[.,。:]$/, '');
  if ((target === undefined && !label) || !/\d/.test(numbers)) return undefined;
  const allAreTiles = roleOf(/\p{L}{0,20}(?=:\s*$)/u.exec(label)?.[0] ?? '') === 'numbers';
  return { numbers: splitList(numbers), target, allAreTiles };
}
