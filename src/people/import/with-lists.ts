// Photos that come with a class list.
import { type Batch, type Incoming, nameKey } from '../draft/draft.ts';
import { type Pupil, readClassList } from '../lists/class-list.ts';
import { joinList } from '../lists/join.ts';
import { readListFile } from '../lists/list-file.ts';
import type { Table } from '../lists/table.ts';
import type { Skipped } from './skipped.ts';
import type { PictureFile } from './sources.ts';

/** A list that has named no photo. Without `pupils`, it is not clear which of its columns hold names. */
export type LooseList = { path: string; table: Table; pupils?: Pupil[] };

/** `path` is that of the list which named the photos. Failing one, `list` is the first that could be read. */
type Listed = { batch: Batch; path?: string; list?: LooseList; skipped: Skipped[] };

export async function withLists(batch: Batch, files: readonly PictureFile[]): Promise<Listed> {
  const lists: LooseList[] = [];
  const skipped: Skipped[] = [];
  for (const { path, read } of files) {
    const table = await read().then(readListFile, () => undefined);
    if (!table?.ok) {
      skipped.push(table ? { path, words: table.reason } : { path, reason: 'unreadable' });
      continue;
    }
    const pupils = readClassList(table.value);
    lists.push({ path, table: table.value, pupils: pupils.ok ? pupils.value : undefined });
  }
  const photos = batch.pictures.filter(({ told }) => told === undefined);
  const joins = lists.flatMap((list) => {
    const joined =
      list.pupils &&
      joinList(
        list.pupils,
        photos.map(({ source }) => source),
      );
    return joined ? { ...list, joined } : [];
  });
  const [used = lists[0], ...rivals] = joins;
  const others = lists.filter(({ path }) => path !== used?.path);
  skipped.push(...others.map(({ path }): Skipped => ({ path, reason: 'otherList' })));
  const [only] = joins;
  // Two lists that both fit, such as last year's and this year's, may each put other names to the same numbers.
  const agree = rivals.every(({ joined }) =>
    joined.every((pupil, index) => pupil?.name === only?.joined[index]?.name),
  );
  if (!only || !agree) return { batch, list: used, skipped };
  return {
    batch: named(batch, new Map(photos.map((photo, index) => [photo, only.joined[index]])), only),
    path: only.path,
    skipped,
  };
}

function named(
  batch: Batch,
  pupilOf: Map<Incoming, Pupil | undefined>,
  { path, pupils = [] }: LooseList,
): Batch {
  const all = batch.pictures.map((picture) => {
    const pupil = pupilOf.get(picture);
    return pupil
      ? { ...picture, told: pupil.name, isDoubtful: false, origin: `${picture.origin} · ${path}` }
      : picture;
  });
  // One picture under several pupils' names is the school's placeholder.
  const pictures = all.filter(
    ({ data, told }) =>
      !all.some((other) => other.data === data && told && other.told && other.told !== told),
  );
  const pictured = new Set(pictures.map(({ told = '' }) => nameKey(told)));
  const unpictured = pupils.map(({ name }) => name).filter((name) => !pictured.has(nameKey(name)));
  return { ...batch, pictures, unpictured: [...batch.unpictured, ...unpictured] };
}
