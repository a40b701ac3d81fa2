import { plainName } from '../../../core/text.ts';

/** A `tile` is one of a series. A `part`, as in "large", may be a count. A `label` only shows a line to be a header. */
export type Role = 'target' | 'answer' | 'id' | 'label' | 'puzzle' | 'part' | 'numbers' | 'tile';

export const TARGET_WORDS = 'target|goal|hedef|目[标標]';
const LONGEST_NAME = 100;

/** Column names in English, Turkish and Chinese, in lower case and without spaces or punctuation. */
const NAMES: [Role, RegExp][] = [
  ['target', new RegExp(`^(the)?(${TARGET_WORDS})(number|value|say.{0,2}|[数數值]字?)?$`)],
  ['answer', /^(model)?(answers?|cevap|cevabi|yan.ti?)$|^(response|completion|(模型)?(答案|回答|回复))$/],
  ['id', /^id$/],
  ['label', /^(|no|nr|index|rank|row|line|round|name|date|notes?|sira(no)?|tur|ad|tarih|[序编题]号|备注)$/],
  ['puzzle', /^((puzzle|hand|problem|question)s?|soru|bulmaca|题目)$/],
  ['part', /^((large|big|small)(s|numbers?|tiles?)?\d*|\d*(büyük|küçük).*)$/],
  ['numbers', /^((num|number|tile|card)s|selections?|(sayi|taş|kart)lar|[数數]字?)$/],
  ['tile', /^(\p{L}?\d+|[a-hj-mo-z]|(num|number|tile|card|kart)s?(\d*|[a-h]))$/u],
  ['tile', /^(first|second|third|fourth|fifth|sixth|\d*(sayi|ta[şs])\d*|第?.?个?[数數]字?.?)$/u],
];

/** What tells the columns of one series apart. L1, L2, S1 are large and small tiles, and so one series. */
const PLACE = /^[bkls]\d|\d+|^[a-z]$|(?<=num|ber|tile|card)[a-h]$|^(fi|sec|thi|fou|six).*|[一二三四五六]/g;

export function roleOf(name: string): Role | undefined {
  const plain = plainOf(name);
  return NAMES.find(([, names]) => names.test(plain))?.[0];
}

/** What `n1` and `n2` share, and `n1` and `c1` do not. */
export function stemOf(name: string): string {
  return plainOf(name).replace(PLACE, '#');
}

function plainOf(name: string): string {
  return plainName(name.slice(0, LONGEST_NAME)).replace(/\(.*\)|[\s\p{P}]/gu, '');
}
