import { batch as atOnce, signal } from '@preact/signals-core';
import { bringIn } from '../draft/bring-in.ts';
import { changesOf } from '../draft/changes.ts';
import { type Draft, type Incoming, isNewSet, markOf, shownPhotos } from '../draft/draft.ts';
import type { Editor } from '../draft/editor.ts';
import { addPhotos } from '../draft/edits.ts';
import { nameByFiles } from '../draft/listed.ts';
import { t } from '../messages/index.ts';
import { nameInFile, sourceOf } from '../sets/file-names.ts';
import { SET_SIZE } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { homeOf, isCalled, isUpdateOf, newDraft } from './homes.ts';
import type { Decoders, Take } from './read-file.ts';
import { type Chosen, readFiles } from './read-files.ts';
import type { Skipped } from './skipped.ts';
import type { Source } from './sources.ts';

export type Stage =
  | { name: 'reading'; done: number; count: number; unit: 'picture' | 'page' }
  | { name: 'drafted'; skipped: Skipped[] }
  | { name: 'ready'; id: string; skipped: Skipped[] }
  | { name: 'refused'; why?: string; skipped: Skipped[] }
  | { name: 'cancelled' };

type Read = { chosen: Chosen; skipped: Skipped[] };

/** Takes chosen files to a draft, and a draft to its set. Nothing is kept until all are read. */
export class Importer {
  readonly stage = signal<Stage | undefined>(undefined);
  /** Told of the set that has been saved. */
  onReady: (id: string) => void = () => undefined;
  private reading = new AbortController();

  constructor(
    readonly sets: PictureSets,
    readonly editor: Editor,
    private readonly decoders: Decoders,
  ) {}

  get busy(): boolean {
    return this.stage.value?.name === 'reading';
  }

  /** Adds files to the open draft, or begins one. A new set whose files name everyone is saved at once. */
  async take({ name: folder, files }: Source): Promise<void> {
    const takeOf = (path: string): Take => {
      const hasLooseSet = this.sets.all.peek().some(({ name }) => name === '');
      const isNamed = nameInFile(sourceOf(path), true) !== '';
      return this.editor.draft || folder !== '' || (hasLooseSet && isNamed) ? 'either' : 'sheet';
    };
    const read = await this.read(files, takeOf);
    if (!read) return;
    const { draft } = this.editor;
    if (!draft) return this.begin(folder, read);
    if (isEmpty(read.chosen) && !read.chosen.list)
      this.refuse(whyTooFew(read.chosen, read.skipped), read.skipped);
    else this.addTo(draft, folder, read);
  }

  /** More pictures of one person. */
  async addPhotos(key: number, { files }: Source): Promise<void> {
    const read = await this.read(files, () => 'photo');
    if (!read) return;
    const known = this.editor.draft?.rows.flatMap(shownPhotos) ?? [];
    const again = read.chosen.pictures.filter((file) => known.some(({ digest }) => digest === file.digest));
    this.editor.edit(
      addPhotos(
        key,
        read.chosen.pictures.filter((file) => !again.includes(file)),
      ),
    );
    this.stage.value = { name: 'drafted', skipped: [...read.skipped, ...skippedAs('duplicate', again)] };
  }

  /** Gives what is wrong, in words, if the draft cannot be saved. */
  async save(draft: Draft): Promise<string | undefined> {
    const stage = this.stage.peek();
    const saved = await this.editor.save(draft);
    if (!saved.ok) return saved.reason;
    const id = saved.value;
    if (id === undefined) return undefined;
    atOnce(() => {
      this.editor.close();
      this.stage.value = { name: 'ready', id, skipped: stage?.name === 'drafted' ? stage.skipped : [] };
      this.onReady(id);
    });
    return undefined;
  }

  readonly cancel = (): void => {
    this.reading.abort();
    this.stage.value = { name: 'cancelled' };
  };

  /** Stops, and forgets what it had to tell. */
  leave(): void {
    this.reading.abort();
    this.editor.keeping.peek()?.answer();
    this.stage.value = undefined;
  }

  /** Undefined if the reading was cancelled, or there were too many. */
  private async read(files: Source['files'], takeOf: (path: string) => Take): Promise<Read | undefined> {
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    const onProgress = (done: number, count: number, unit: 'picture' | 'page'): void => {
      if (!signal.aborted) this.stage.value = { name: 'reading', done, count, unit };
    };
    onProgress(1, files.length, 'picture');
    await this.sets.load();
    const read = await readFiles(files, takeOf, { ...this.decoders, onProgress, signal });
    if (!read || signal.aborted) return undefined;
    if (read.chosen.ok) return { chosen: read.chosen.value, skipped: read.skipped };
    this.refuse(sizeOf(read.chosen.reason), read.skipped);
    return undefined;
  }

  private addTo(draft: Draft, folder: string, { chosen, skipped }: Read): void {
    const isUpdate = isCalled(draft.set, folder) || isUpdateOf(draft, folder || chosen.title, chosen);
    const isWhole = isUpdate && chosen.pictures.length >= SET_SIZE.min;
    const brought = bringIn(draft, chosen, isWhole);
    const named = chosen.list?.pupils && nameByFiles(brought.draft, chosen.list.pupils);
    this.editor.edit(() => ({
      ...(named ?? brought.draft),
      list: named ? undefined : (chosen.list ?? draft.list),
    }));
    this.stage.value = {
      name: 'drafted',
      skipped: [...skipped, ...skippedAs(isWhole ? 'removed' : 'duplicate', brought.passed)],
    };
  }

  private async begin(folder: string, { chosen, skipped }: Read): Promise<void> {
    const all = this.sets.all.peek();
    const name = folder || chosen.title;
    const home = isEmpty(chosen) ? undefined : homeOf(all, name, chosen);
    const isTooFew = chosen.pictures.length < SET_SIZE.min && chosen.sheets.length === 0;
    if (isTooFew && (!home || name !== '')) return this.refuse(whyTooFew(chosen, skipped), skipped);

    const apart = (): Draft => ({ ...bringIn(newDraft(name, all), chosen, true).draft, list: chosen.list });
    const brought = home && bringIn(home, chosen, name !== '');
    const draft = brought ? { ...brought.draft, list: chosen.list, apart } : apart();
    const passed = skippedAs(name === '' ? 'duplicate' : 'removed', brought?.passed ?? []);
    const isPlain = needsNoLook(draft, chosen) && (!home || name === '' || isCalled(home.set, name));
    const unused: Skipped[] = isPlain && chosen.list ? [{ path: chosen.list.path, reason: 'otherList' }] : [];
    this.stage.value = { name: 'drafted', skipped: [...skipped, ...passed, ...unused] };
    if (!isPlain) return this.editor.begin(draft);
    const why = await this.save(draft);
    if (why) this.refuse(why, skipped);
    else if (this.stage.peek()?.name === 'drafted') this.cancel();
  }

  private refuse(why: string | undefined, skipped: Skipped[]): void {
    this.stage.value = { name: 'refused', why, skipped };
  }
}

/** Whether every name is simply a file's, and no set that is there would change. */
function needsNoLook(draft: Draft, { pictures, sheets }: Chosen): boolean {
  if (sheets.length > 0 || pictures.some(({ told }) => told !== undefined)) return false;
  if (isNewSet(draft)) return draft.rows.every((row) => !markOf(row, true));
  return !draft.list && changesOf(draft).length === 0;
}

function isEmpty({ pictures, sheets }: Chosen): boolean {
  return pictures.length === 0 && sheets.length === 0;
}

/** With no picture at all, what was wrong with the files says more than a count. */
function whyTooFew(chosen: Chosen, skipped: Skipped[]): string | undefined {
  if (!isEmpty(chosen)) return sizeOf(chosen.pictures.length);
  if (chosen.list) return t().listAlone(chosen.list.path);
  return skipped.length > 0 ? undefined : sizeOf(0);
}

function sizeOf(count: number): string {
  return t().setSize(count, SET_SIZE.min, SET_SIZE.max);
}

function skippedAs(reason: 'duplicate' | 'removed', files: Incoming[]): Skipped[] {
  return files.map(({ origin }) => ({ path: origin, reason }));
}
