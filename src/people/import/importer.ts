import { signal } from '@preact/signals-core';
import { newId } from '../../core/round.ts';
import { sameName } from '../../core/text.ts';
import { t } from '../messages/index.ts';
import { type Incoming, sizeProblem } from '../sets/edit.ts';
import { type Match, matchFiles } from '../sets/match.ts';
import { type PictureSet, SET_SIZE, titleOf, withPeople } from '../sets/picture-set.ts';
import type { PictureSets } from '../sets/picture-sets.ts';
import { emptyRecord } from '../sets/record.ts';
import { applied } from '../sets/unite.ts';
import { type Answers, effectsOf, idFromContents, updateOf } from '../sets/update.ts';
import { readFiles, type Skipped } from './read-files.ts';
import type { Source } from './sources.ts';

/** Answering with nothing cancels the import. */
export type Review = {
  name: 'review';
  match: Match;
  /** Whether the files may become a set of their own instead. */
  offersBoth: boolean;
  answer(choice?: Answers | 'keepBoth'): void;
};
export type Keeping = { name: 'keeping'; answer(choice?: 'keep' | 'visit'): void };
export type Stage =
  | { name: 'reading'; done: number; count: number }
  | Review
  | Keeping
  | { name: 'ready'; id: string; skipped: Skipped[] }
  | { name: 'refused'; why?: string; skipped: Skipped[] }
  | { name: 'cancelled' };

type Batch = { pictures: Incoming[]; skipped: Skipped[] };
type Options = {
  scale: Parameters<typeof readFiles>[1]['scale'];
  onReady(id: string): void;
  /** Whether pages other than Zihin may be able to read what it stores. */
  isExposed: boolean;
};

/** Takes files to a new set, or to a change of one that is there. Nothing is kept until all are read. */
export class Importer {
  readonly stage = signal<Stage | undefined>(undefined);
  private reading = new AbortController();

  constructor(
    private readonly sets: PictureSets,
    private readonly options: Options,
  ) {}

  get busy(): boolean {
    return this.stage.value?.name === 'reading';
  }

  /** Makes a set of a folder or of loose files, unless they may belong to `into` or another set, and the player agrees. */
  async addFolder({ name, files }: Source, into?: string): Promise<void> {
    const batch = await this.read(files);
    if (!batch) return;
    const isWhole = name !== '' || into !== undefined;
    const isHome = (set: PictureSet): boolean =>
      isWhole ? isFolderOf(set, name) : set.name === '' || sharedWith(set, batch) > 0;
    const [set] = this.sets.all
      .peek()
      .filter((each) => (into ? each.id === into : isHome(each)))
      .sort((a, b) => sharedWith(b, batch) - sharedWith(a, batch));
    if (!set || (isWhole && batch.pictures.length < SET_SIZE.min)) return this.create(name, batch);
    const match = matchFiles(set, batch.pictures, isWhole);
    const isSame = match.arrivals.length === 0 && Object.values(effectsOf(match, [])).flat().length === 0;
    const choice = isSame ? [] : await this.review(match, true);
    await (choice === 'keepBoth' ? this.create(name, batch) : this.update(match, choice, batch));
  }

  async addPictures(id: string, { files }: Source): Promise<void> {
    const batch = await this.read(files);
    const set = this.sets.find(id);
    if (!batch || !set) return;
    const match = matchFiles(set, batch.pictures, false);
    await this.update(match, await this.answersFor(match), batch);
  }

  /** For a drop on a set's editor: its own folder updates it, and any other is one person's. */
  addDropped(set: PictureSet, { name, files }: Source): Promise<void> {
    if (isFolderOf(set, name)) return this.addFolder({ name, files }, set.id);
    return this.addPictures(set.id, {
      name,
      files: files.map((file) => ({ ...file, path: name ? `${name}/${file.path}` : file.path })),
    });
  }

  /** Reads the pictures that are not among the `known`, and leaves it to the caller to keep them. */
  async readNew(known: readonly { digest?: string }[], { files }: Source): Promise<Incoming[]> {
    const batch = await this.read(files);
    if (!batch) return [];
    const again = batch.pictures.filter((file) => known.some(({ digest }) => digest === file.digest));
    const skipped = [...batch.skipped, ...skippedAs('duplicate', again)];
    this.stage.value = skipped.length > 0 ? { name: 'refused', skipped } : undefined;
    return batch.pictures.filter((file) => !again.includes(file));
  }

  readonly cancel = (): void => {
    this.reading.abort();
    this.stage.value = { name: 'cancelled' };
  };

  /** Undefined if the reading was cancelled, or there were too many. */
  private async read(files: Source['files']): Promise<Batch | undefined> {
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    const onProgress = (done: number, count: number): void => {
      this.stage.value = { name: 'reading', done, count };
    };
    onProgress(1, files.length);
    await this.sets.load();
    if (signal.aborted) return undefined;
    const read = await readFiles(files, { scale: this.options.scale, onProgress, signal });
    if (!read || signal.aborted) return undefined;
    if (read.pictures.ok) return { pictures: read.pictures.value, skipped: read.skipped };
    this.refuse(read.pictures.reason, read.skipped);
    return undefined;
  }

  private async create(folder: string, { pictures, skipped }: Batch): Promise<void> {
    if (pictures.length < SET_SIZE.min) return this.refuse(pictures.length, skipped);
    const all = this.sets.all.peek();
    const match = matchFiles(withPeople(emptyRecord('new', freeName(folder, all), folder)), pictures, true);
    const answers = await this.answersFor(match);
    if (!answers) return this.cancel();
    const keeping =
      this.options.isExposed && this.sets.noneIsKept
        ? await new Promise<Parameters<Keeping['answer']>[0]>((answer) => {
            this.stage.value = { name: 'keeping', answer };
          })
        : 'keep';
    if (!keeping) return this.cancel();
    const record = applied(match.set, ...updateOf(match, answers));
    const wanted = idFromContents(record);
    const id = this.sets.find(wanted) ? newId(Date.now()) : wanted;
    if (keeping === 'visit') this.sets.holdForVisit({ ...record, id });
    else await this.sets.keep({ ...record, id });
    this.finish(id, skipped);
  }

  private async update(match: Match, answers: Answers | undefined, batch: Batch): Promise<void> {
    // Another tab may have changed the set while the player was answering.
    const set = this.sets.find(match.set.id);
    if (!answers || !set) return this.cancel();
    const changes = updateOf(match, answers);
    const skipped = [...batch.skipped, ...skippedAs(match.isWhole ? 'removed' : 'duplicate', match.passed)];
    const why = sizeProblem(applied(set, ...changes), set);
    if (why) this.stage.value = { name: 'refused', why, skipped };
    else await this.sets.edit(set.id, ...changes).then(() => this.finish(set.id, skipped));
  }

  /** Asks only if there is a doubt. Undefined if the player cancels. */
  private async answersFor(match: Match): Promise<Answers | undefined> {
    const answers = match.arrivals.map(({ answer }) => answer);
    const choice = answers.includes(undefined) ? await this.review(match, false) : answers;
    return choice === 'keepBoth' ? undefined : choice;
  }

  private review(match: Match, offersBoth: boolean): Promise<Parameters<Review['answer']>[0]> {
    return new Promise((answer) => {
      this.stage.value = { name: 'review', match, offersBoth, answer };
    });
  }

  private refuse(count: number, skipped: Skipped[]): void {
    this.stage.value = { name: 'refused', why: t().setSize(count, SET_SIZE.min, SET_SIZE.max), skipped };
  }

  private finish(id: string, skipped: Skipped[]): void {
    this.options.onReady(id);
    this.stage.value = { name: 'ready', id, skipped };
  }
}

function isFolderOf(set: PictureSet, name: string): boolean {
  return name !== '' && [set.name, set.folder].some((own) => sameName(own, name));
}

function sharedWith(set: PictureSet, { pictures }: Batch): number {
  return pictures.filter((file) => set.pictures.some(({ digest }) => digest === file.digest)).length;
}

function skippedAs(reason: Skipped['reason'], files: Incoming[]): Skipped[] {
  return files.map(({ source }) => ({ path: source, reason }));
}

function freeName(name: string, sets: readonly PictureSet[], copy = 1): string {
  const wanted = copy === 1 ? name : `${titleOf({ name })} (${copy})`;
  const isTaken = sets.some((set) => sameName(titleOf(set), titleOf({ name: wanted })));
  return isTaken ? freeName(name, sets, copy + 1) : wanted;
}
