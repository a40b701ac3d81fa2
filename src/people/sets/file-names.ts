// What the name of a file says about who is in it. The ids of people in a set of version 1 follow from it, and
// progress hangs on those: a change here must leave the pinned ids of the tests as they are.
import { plainName } from '../../core/text.ts';

/** A picture's `source` is its path in the folder, without the extension. */
type Sourced = { source: string };
/** `key` is what the files share. It and `name` are empty where they do not tell who it is. */
type Group<File> = { key: string; name: string; files: [File, ...File[]] };

/** Frozen: the names that were taken for a camera's when sets of version 1 gained their people. */
export const FIRST_CAMERA =
  /^\P{L}*$|^(img( e(?=\d))?|image|dsc[fn]?|dcim|pxl|mvimg|gopr|dji|p(?=\d{4})|pic|picture|photo|foto|resim|scan|untitled|mmexport|微信图片|图片|照片)(\P{L}*$|[ -]*\d{4})|^(screen ?shot|whatsapp|ekran (görüntüsü|resmi)|屏幕截图|截屏)|^\d{3}[a-z]{5}$|^(?=.*\d)[\da-f-]{16,}$/iu;
const LATER_CAMERA =
  /^(mg|cimg|imgp|pict|dsci|sdc|hpim|kimg|win|wp|burst|fb img|received|signal|snapchat|vlcsnap|photo on|sam(?= 0)|(?=[a-z]{0,3}\d)[\da-z]{4}(?=\d{4}$))[ -]*\d{4}/iu;
const CAMERA = new RegExp(`${FIRST_CAMERA.source}|${LATER_CAMERA.source}`, 'iu');
const COPY = /^copy of |([ -]+\(?(copy|kopya|kopyası)\)?|[ -]*的?副本)(?= ?\(?\d*\)?$)/i;
const COUNTER = /( ?[(（]\d{1,3}[)）]|[ .-]+\d{1,3})+$|^(\D+\p{L})\d{1,2}$/u;
const ROLL_NUMBER = /^\d+[ .-]+(?=\p{L})/u;
/** Before a name, as in `7B-12-Ivo` and `20230106何子轩`; and after one, as in `Lena STU014` and `何子轩20230106`. */
const NUMBER_BEFORE = /^([a-z]*\d[a-z\d]*[ .-]+)+(?=\p{L}\D)|^\d{2,}(?=\p{L}{2})/iu;
const NUMBER_AFTER = /(([ .-]+[(（]?[a-z]{0,4}|[(（]?)\d{3,}[)）]?)+$/i;
/** Initials or an abbreviation and a number, as in `s1234567` and `STU014`. */
const NUMBER_ALONE = /^([a-z]{1,2}|[A-Z]{1,5})-?\d{3,}$/;
/** What a class is numbered under. */
const ANYONE = /^(pupil|student|child|kid|person|öğrenci|ogrenci|学生|同学)$/i;

export function isPictureName(path: string): boolean {
  return /\.(png|jpe?g|jpe|jfif|webp|gif|avif|bmp)$/i.test(path);
}

export function isListName(path: string): boolean {
  return /\.(csv|tsv|txt|xlsx?)$/i.test(path);
}

export function isHeic(path: string): boolean {
  return /\.hei[cf]$/i.test(path);
}

/** What systems leave in folders unasked. */
export function isStray(path: string): boolean {
  return /(^|\/)(\.|(thumbs\.db|desktop\.ini|__macosx|@eadir|icon\r)(\/|$))/i.test(path);
}

export function sourceOf(path: string): string {
  return path.replace(/\.\w+$/, '').normalize('NFC');
}

let collator: Intl.Collator | undefined;

export function compareNames(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}

/** Of copies of one picture, the first then has the name that a person gave it. */
export function plainestFirst<File extends { path: string }>(files: readonly File[]): File[] {
  const ranked = files.map((file) => {
    const source = sourceOf(file.path);
    const name = tidy(withoutFolders(source));
    return {
      file,
      source,
      clutter: keyOf(source, true) === '' ? 3 : COPY.test(name) ? 2 : Number(COUNTER.test(name)),
    };
  });
  ranked.sort(
    (a, b) =>
      a.clutter - b.clutter || compareNames(a.source, b.source) || (a.file.path < b.file.path ? -1 : 1),
  );
  return ranked.map(({ file }) => file);
}

/** `counted` takes a number at the end for a count of one person's pictures. Empty if the file names nobody. */
export function nameOf(source: string, counted: boolean): string {
  return keyOf(source, counted).replace(ROLL_NUMBER, '');
}

/** The same without a pupil's number. Stored sets were upgraded by `nameOf`, so that stays as it is. */
export function nameInFile(source: string, counted: boolean): string {
  const written = nameOf(source, counted);
  const name = written.replace(NUMBER_BEFORE, '').replace(NUMBER_AFTER, '');
  return NUMBER_ALONE.test(written) || ANYONE.test(name) ? '' : name;
}

/** What `Ada 1` and `ada (2)` share. */
export function stemOf(source: string, camera = CAMERA): string {
  return plainName(keyOf(source, true, camera));
}

/** The stems whose numbers tell people apart, as `Pupil`: because they do so in the set, or fill the whole `folder`. */
export function numberedStems(
  people: readonly { pictures: { source?: string; name: string }[] }[],
  folder: readonly Sourced[],
  camera = CAMERA,
): Set<string> {
  const inFolder = new Set(folder.map(({ source }) => stemOf(source, camera)));
  const stems = people.flatMap(({ pictures }) => [
    ...new Set(pictures.map(({ source, name }) => stemOf(source ?? name))),
  ]);
  const names = people.flatMap(({ pictures }) => pictures.map(({ name }) => name));
  return new Set([
    ...(inFolder.size === 1 ? inFolder : []),
    ...stems.filter((stem, index) => stems.indexOf(stem) < index),
    ...names.filter((name) => COUNTER.test(name)).map((name) => stemOf(name)),
  ]);
}

export function groupByPerson<File extends Sourced>(
  files: readonly File[],
  options: { camera?: RegExp; numbered?: Set<string> } = {},
): Group<File>[] {
  const { camera = CAMERA, numbered = numberedStems([], files, camera) } = options;
  const groups: Group<File>[] = [];
  for (const file of files) {
    const written = keyOf(file.source, !numbered.has(stemOf(file.source, camera)), camera);
    const key = plainName(written);
    const group = groups.find((each) => key !== '' && each.key === key);
    if (group) group.files.push(file);
    else groups.push({ key, name: written.replace(ROLL_NUMBER, ''), files: [file] });
  }
  return groups;
}

export function withoutFolders(source: string): string {
  return source.slice(source.lastIndexOf('/') + 1);
}

/** Whether files are plainly one person's: a camera's in their folder, or one name numbered at most `usual` ways. */
export function areOnePersons(files: readonly Sourced[], usual: number): boolean {
  const named = files.map(({ source }) => withoutFolders(source)).filter((file) => stemOf(file) !== '');
  // `Emma` beside `Emma (1)` is how a computer names the second of two Emmas.
  const isNumbered = (file: string): boolean => keyOf(file, true) !== keyOf(file, false);
  const stems = new Set(named.map((file) => stemOf(file)));
  const isOneName = stems.size <= 1 && ![...stems].some((stem) => ANYONE.test(stem));
  return files.length === 1 || (isOneName && named.length <= usual && named.every(isNumbered));
}

/** What the pictures of one person share. It keeps a roll number, since `04 Ali` and `17 Ali` are two. */
function keyOf(source: string, counted: boolean, camera = CAMERA): string {
  const [file = '', folder = ''] = source.split('/').reverse().map(tidy);
  if (!camera.test(folder)) return folder;
  const original = file.replace(COPY, '');
  if (camera.test(original)) return '';
  return counted ? original.replace(COUNTER, '$2').trim() : file;
}

function tidy(text = ''): string {
  return text.replace(/[\s_]+/g, ' ').trim();
}
