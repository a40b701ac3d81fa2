// The words of a class list that are nobody's name, in English, Turkish and Chinese.
import { withoutAccents } from '../../core/text.ts';

/** What a heading says of its column. A `private` one is never shown. */
export type Role = 'name' | 'given' | 'family' | 'private' | 'other';

const PUPIL = /^((student|pupil|learner|player|child|children)s?|ogrenci(nin|ler)?|oyuncu(lar)?|学生|选手)/;
const FAMILY = '(last|family)(name)?|surname|soyadi?|soyisim|soyismi';
const GIVEN = '(first|given)(name)?s?|forenames?|adi?';
const BOTH = `(${GIVEN}|${FAMILY}|name|isim)(and|ve)?(${GIVEN}|${FAMILY})(middle|mi?)?`;

/** These are whole headings, so that “Parent's name” and “Veli Adı” are none of them. */
const NAME_ROLES: [Role, RegExp][] = [
  [
    'name',
    new RegExp(`^((full|display|sortable)?names?(of(student|pupil))?|isim(ler)?|ismi|姓名|名字|${BOTH})?$`),
  ],
  ['given', new RegExp(`^(${GIVEN}|名)$`)],
  ['family', new RegExp(`^(${FAMILY}|姓氏?)$`)],
];
const PRIVATE =
  /\b(gender|sex|pronouns?|e?mail|address|(tele)?phone|birth|dob|cinsiyeti?|e?posta|adresi?|telefonu?|dogum)\b|性别|邮箱|邮件|[地住]址|电话|手机|出生|民族/;
const OTHER =
  /^(s ?no|nr|form|year|grade|group|house|section|class|sinifi?|subesi|sube|veli(si|nin)|班级|年级)$|\b(no|number|id|(user|nick)?name|parent|guardian|teacher|tutor|photo|sira|numara(si)?|soyadi|ogretmeni?)$|\w adi$|^[序学编座考]号$|姓名$|家长|班主任|备注/;

const GENDER =
  /^([mfekx]|(fe)?male|boy|girl|(wo)?man|non ?binary|other|kiz|erkek|kadin|[男女][生性]?|(she|he|they) (her|him|them))$/;
const TITLE =
  /\b(class (list|register)|roster|listesi)\b|名单|名册|^sep=|^#\s|:$|^(teacher|tutor|date|printed|school|class|(sinif )?ogretmeni?|tarih|班主任|日期|班级) ?:/;
const COUNTED = '(number of )?(students?|pupils?|boys|girls|ogrenci( sayisi)?|kisi|人数?|名?学生)';
const TOTAL = new RegExp(
  `^(grand |class |genel )?(total|count|average|toplam|ortalama|mevcut|[合总共小]计|平均分?|[共总])[ \\d]*(${COUNTED})?[ \\d]*$` +
    '|^points possible$|^(test student|student test)$|ogrenci sayisi|^page \\d+ of \\d+$',
);
const CLASS = /^(class|year|grade|form|period) \d|\bsinifi?\b|班$|年级/;

export function roleOf(heading: string): Role | undefined {
  if (heading === '#') return 'other';
  const words = wordsOf(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  if (words === '' || /[\d@]/.test(heading)) return undefined;
  const bare = words
    .replace(/ /g, '')
    .replace(PUPIL, '')
    .replace(/^legal|必填$/g, '')
    .replace(/namelastfirst$/, 'name');
  const [role] = NAME_ROLES.find(([, pattern]) => pattern.test(bare)) ?? [];
  return role ?? (PRIVATE.test(words) ? 'private' : OTHER.test(words) ? 'other' : undefined);
}

/** Unlike “ADI” or “Adı”, “Adi” is a child. */
export function isNameHeading(cell: string): boolean {
  const role = roleOf(cell);
  return NAME_ROLES.some(([named]) => named === role) && !/^[Aa]di$/.test(cell);
}

export function isGender(cell: string): boolean {
  return GENDER.test(wordsOf(cell));
}

export function isClass(cell: string): boolean {
  return CLASS.test(wordsOf(cell));
}

/** A title, a total, or a gradebook's row that is no pupil. */
export function isRemark(cell: string): boolean {
  return TITLE.test(withoutAccents(cell)) || TOTAL.test(wordsOf(cell));
}

/** Letters, and nothing that marks a number, a class such as 7B, or an address. */
export function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[\d@]/.test(cell);
}

function wordsOf(text: string): string {
  return withoutAccents(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
